#include "dungeon/layout/plans.h"

#include "content/tuning/tuning.h"
#include "sim/journey/remember.h"

static const Field WING_FIELDS[] = {
    {FIELD(WingPlan, title), .initial = "", .flags = FIELD_COSMETIC},
    {FIELD(WingPlan, room_count), SETTING("10", 1, MAX_WING_ROOMS, "")},
    {FIELD(WingPlan, direction), .initial = "east", .choices = SIDE_NAMES},
    {FIELD(WingPlan, rooms), .initial = "."},
    {FIELD(WingPlan, longest_hallway), SETTING("2", 1, MAX_HALLWAY_BLOCKS, "blocks")},
    {FIELD_AS("treasure_rooms", WingPlan, side_rooms[0]), SETTING("1", 0, 8, "")},
    {FIELD_AS("shop_rooms", WingPlan, side_rooms[1]), SETTING("1", 0, 8, "")},
    {FIELD_AS("rest_rooms", WingPlan, side_rooms[2]), SETTING("1", 0, 8, "")},
    {0},
};

static const Field FIELDS[] = {
    {FIELD_GROUP_AS("north", Plans, of[SIDE_NORTH], WING_FIELDS)},
    {FIELD_GROUP_AS("east", Plans, of[SIDE_EAST], WING_FIELDS)},
    {FIELD_GROUP_AS("south", Plans, of[SIDE_SOUTH], WING_FIELDS)},
    {FIELD_GROUP_AS("west", Plans, of[SIDE_WEST], WING_FIELDS)},
    {FIELD_AS("run.lost_on_death", Plans, lost_on_death), .initial = "coins"},
    {0},
};

_Static_assert(sizeof(Plans) <= TUNING_BYTES, "raise TUNING_BYTES");

bool plans_read(Plans *plans, const char *path, Problems *problems) {
    static const TuningRules RULES = {FIELDS, sizeof(Plans), .format = "dungeon", .version = 1};
    TuningDraft draft;
    tuning_begin(&draft, &RULES);
    /* Unless the file says otherwise, a wing is named after its side, and grows that way. */
    Plans *values = (Plans *)(void *)draft.values.bytes;
    for (int side = 0; side < SIDE_COUNT; side++) {
        values->of[side].direction = (Side)side;
        snprintf(values->of[side].title, sizeof values->of[side].title, "The %s wing",
                 SIDE_NAMES[side]);
    }
    if (!tuning_read(&draft, path, problems)) return false;
    *plans = *values;
    return true;
}

bool plans_check_losses(const Plans *plans, const Game *game, const char *path,
                        Problems *problems) {
    for (const char *rest = plans->lost_on_death; *rest;) {
        ShortText name = text_next_item(&rest);
        NameSuggestion nearest = suggestion_for(name.text);
        remember_suggest_losable(game, &nearest);
        if (*name.text && !text_is(nearest.name, name.text))
            return fail(problems, location_in(path, 0),
                        "lost_on_death: '%s' is no lasting field of the game or a player%s",
                        name.text, suggestion_hint(&nearest).text);
    }
    return true;
}

uint64_t plans_hash(const Plans *plans) { return fields_hash(0, FIELDS, plans, FIELD_COSMETIC); }
