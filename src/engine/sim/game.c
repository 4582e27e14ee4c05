#include "sim/game.h"

#include <string.h>

#include "core/maths.h"

static const char *const RETRY_NAMES[] = {"keep", "room", "save", NULL};

const char *const INTENDED_KINDS[] = {"any",          "trap",        "death_loop", "out_of_view",
                                      "blind_hazard", "unreachable", NULL};

const Field WORLD_TUNING_FIELDS[] = {
    {FIELD(WorldTuning, tick_rate), SETTING("60", 30, 240, "Hz"), .meaning = "Ticks in a second"},
    {FIELD(WorldTuning, gravity), SETTING("900", 0, 20000, "px/s^2"),
     .meaning = "Pulls crates and other loose bodies; characters fall by their jump"},
    {FIELD(WorldTuning, push_time), SETTING("0.05", 0.001, 10, "s"),
     .meaning = "The longer this is, the more a load slows whoever pushes it"},
    {FIELD(WorldTuning, sleep_time), SETTING("0.5", 0, 3600, "s"),
     .meaning = "Loose bodies sleep after being still for this long; 0 is never"},
    {FIELD(WorldTuning, impact_speed), SETTING("0", 0, 10000, "px/s"),
     .meaning = "A loose body this fast hurts enemies and breaks things; 0 is never"},
    {FIELD(WorldTuning, impact_damage), SETTING("2", 0, 1000, ""),
     .meaning = "The health that such a hit takes"},
    {FIELD(WorldTuning, wake_distance), SETTING("400", 0, 1000000, "px"),
     .meaning = "Entities in a zone sleep until a player is this near it"},
    {FIELD(WorldTuning, solid_layers), .initial = "solid, ground, platforms, collision, collisions",
     .meaning = "Layers with these names or classes are solid"},
    {FIELD(WorldTuning, claims), .initial = "false",
     .meaning = "Players' shots do harm only by a hit command; a server sets it"},
    {FIELD(WorldTuning, on_death), .initial = "keep", .choices = RETRY_NAMES,
     .meaning = "A death undoes nothing, or all in this room, or all since the last save"},
    {FIELD(WorldTuning, on_restart), .initial = "room", .choices = RETRY_NAMES,
     .meaning = "The same for Restart"},
    {FIELD(WorldTuning, carry_over), .initial = "false",
     .meaning = "An exit keeps the players' belongings, and what was done in each level"},
    {FIELD(WorldTuning, without), .initial = "",
     .meaning = "Classes, moves or 'bodies' to leave out, to test a game without them"},
    {FIELD(WorldTuning, upgrades), .initial = "",
     .meaning = "The upgrades that the players have from the start"},
    {FIELD(WorldTuning, aliases), .initial = "",
     .meaning = "Other people's names for classes and tags, such as Mob=walker"},
    {FIELD(WorldTuning, start), .initial = "",
     .meaning = "Where to start in a level that has no start, such as 40,128"},
    {FIELD(WorldTuning, scale), SETTING("1", 1.0 / 8, MOST_WORLD_SCALE, ""),
     .meaning = "Makes the whole game this many times as large, against its maps"},
    {0},
};

int game_type_named(const Game *game, const char *name) {
    for (int i = 0; game->types[i]; i++)
        if (text_is(game->types[i]->name, name)) return i;
    return -1;
}

static const Button *nth_button(const Game *game, int bit) {
    for (const Button *button = game->buttons; button->name; button++)
        if (bit-- == 0) return button;
    for (const Button *const *more = game->more_buttons; more && *more; more++)
        if ((*more)->name && bit-- == 0) return *more;
    return NULL;
}

const Button *game_button(const Game *game, int bit) {
    return bit < MAX_BUTTONS ? nth_button(game, bit) : NULL;
}

bool game_check_limits(const Game *game, Problems *problems) {
    int errors = problems->errors, keys = fields_count(game->tuning.fields);
    const Button *extra = nth_button(game, MAX_BUTTONS);
    if (extra)
        fail(problems, NO_LOCATION, "the button '%s' is over the limit of %d buttons", extra->name,
             MAX_BUTTONS);
    if (keys > MAX_TUNING_KEYS)
        fail(problems, NO_LOCATION,
             "the tuning has %d keys, over the limit of %d; each item of an array is a key", keys,
             MAX_TUNING_KEYS);
    if (game->tuning.size > TUNING_BYTES)
        fail(problems, NO_LOCATION, "the tuning's struct has %zu bytes, over the limit of %d",
             game->tuning.size, TUNING_BYTES);
    return problems->errors == errors;
}

int game_button_named(const Game *game, const char *name) {
    for (int bit = 0; game_button(game, bit); bit++)
        if (text_is(game_button(game, bit)->name, name)) return bit;
    return -1;
}

const EntityType *game_type_of(const Game *game, const char *class) {
    int index = game_type_named(game, class);
    return index < 0 ? NULL : game->types[index];
}

const EntityType *game_first_exit(const Game *game) {
    const EntityType *const *type = game->types;
    while (*type && !(*type)->is_exit) type++;
    return *type;
}

const Property *game_exit_next(const Game *game, const Object *object) {
    const EntityType *type = game_type_of(game, object->class);
    const Property *next = type && type->is_exit ? object_property(object, EXIT_NEXT) : NULL;
    return next && *next->value ? next : NULL;
}

const Property *game_passage_to(const Game *game, const Object *object) {
    const EntityType *type = game_type_of(game, object->class);
    const Property *to = type && type->is_passage ? object_property(object, PASSAGE_TO) : NULL;
    return to && *to->value ? to : NULL;
}

bool game_level_leads_on(const Game *game, const Level *level) {
    for (int i = 0; i < level->objects.count; i++)
        if (game_passage_to(game, level->objects.items[i])) return true;
    return level->neighbours.count > 0;
}

bool game_check_without(const Game *game, const char *list, FileLocation location,
                        Problems *problems) {
    for (const char *rest = list; *rest;) {
        ShortText typed = text_next_item(&rest);
        NameSuggestion nearest = suggestion_for(typed.text);
        suggestion_consider(&nearest, WITHOUT_BODIES);
        for (const EntityType *const *type = game->types + 1; *type; type++)
            suggestion_consider(&nearest, (*type)->name);
        for (int i = 0; game->move_name && game->move_name(i); i++)
            suggestion_consider(&nearest, game->move_name(i));
        if (*nearest.typed && !text_is(nearest.name, nearest.typed))
            return fail(problems, location,
                        "cannot do without '%s': it is no move, no class, and not '" WITHOUT_BODIES
                        "'%s",
                        nearest.typed, suggestion_hint(&nearest).text);
    }
    return true;
}
