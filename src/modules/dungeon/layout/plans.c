#include "dungeon/layout/plans.h"

#include "content/tuning/tuning.h"

static const Field WING_FIELDS[] = {
    {FIELD(WingPlan, title), .initial = ""},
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
