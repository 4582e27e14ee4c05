#include "game/game.h"

#include "game/moves/move.h"

#define ADDRESS_OF_TYPE(name) &name##_TYPE,
static const EntityType *const TYPES[] = {ENTITY_TYPES(ADDRESS_OF_TYPE) NULL};

static const Button BUTTONS[] = {
    {"left", {"Left", "A"}, {"dpleft"}, {"A", "Left"}},
    {"right", {"Right", "D"}, {"dpright"}, {"D", "Right"}},
    {"up", {"Up", "W"}, {"dpup"}, {"W", "Up"}},
    {"down", {"Down", "S"}, {"dpdown"}, {"S", "Down"}},
    {"jump", {"Space", "Z"}, {"a"}, {"Space", "/"}},
    {"dash", {"Left Shift", "Right Shift"}, {"b", "righttrigger"}, {"Left Shift", "Right Shift"}},
    {"dash_left", {"Q"}, {"leftshoulder"}, {"Q", "K"}},
    {"dash_right", {"E"}, {"rightshoulder"}, {"E", "L"}},
    {"fire", {"X", "J"}, {"x"}, {"F", "."}},
    {"swap", {"V", "L"}, {"y"}, {"R", ","}},
    {"strafe", {"C", "K"}, {"lefttrigger"}, {"C", "M"}},
    {0},
};

#define BUTTON_OF_MOVE(name) &name##_MOVE.button,
static const Button *const MOVE_BUTTONS[] = {MOVES(BUTTON_OF_MOVE) NULL};

#define ABILITY_OF_MOVE(name)                                                                      \
    {FIELD_AS("ability." #name, Lasting, abilities[MOVE_##name]), .flags = FIELD_PROGRESS},
static const Field LASTING_FIELDS[] = {
    {FIELD(Lasting, keys), .flags = FIELD_PROGRESS},
    {FIELD_ARRAY(Lasting, notes), .flags = FIELD_PROGRESS | FIELD_OMIT_ZERO},
    {FIELD(Lasting, upgrades), .flags = FIELD_PROGRESS | FIELD_OMIT_ZERO},
    MOVES(ABILITY_OF_MOVE) /* whether each move has been found */
    {0},
};

_Static_assert(COUNT_OF(BUTTONS) - 1 <= MAX_BUTTONS, "there are too many buttons");
_Static_assert(offsetof(GameTuning, world) == 0, "the tuning must begin with [world]");
_Static_assert(sizeof(GameTuning) <= TUNING_BYTES, "the tuning is over the engine's TUNING_BYTES");

static int full_health(const World *world) { return game_tuning(world)->player.health; }

static double respawn_time(const World *world) { return game_tuning(world)->player.respawn_time; }

static const char *found_upgrades(const World *world) { return game_lasting(world)->upgrades; }

static int list_previews(const World *world, MovePreview previews[MAX_MOVE_PREVIEWS]) {
    previews[0] = (MovePreview){BUTTON_JUMP, 0, {255, 200, 40, 255}};
    double dash = game_tuning(world)->dash.duration;
    previews[1] = (MovePreview){BUTTON_DASH, dash, {120, 255, 250, 255}, .held_seconds = dash};
    return 2;
}

const Game GAME = {
    .types = TYPES,
    .buttons = BUTTONS,
    .tuning = {GAME_TUNING_FIELDS, sizeof(GameTuning), GAME_TUNING_ORDERS, &SHOT_KINDS},
    .first_level = "meadow.tmx",
    .shot_sheet = "shots",
    .event_sheet = "effects",
    .more_buttons = MOVE_BUTTONS,
    .surfaces = SURFACES,
    LASTING(Lasting, LASTING_FIELDS),
    .found_upgrades = found_upgrades,
    .arrive = player_arrive,
    .set_checkpoint = player_set_checkpoint,
    .move_name = player_move_name,
    .draw_hud = hud_draw,
    .has_ammunition = player_has_ammunition,
    .full_health = full_health,
    .respawn_time = respawn_time,
    .respawn = player_respawn,
    .list_previews = list_previews,
};
