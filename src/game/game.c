#include "game/game.h"

#include "game/entities/player.h"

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

_Static_assert(COUNT_OF(BUTTONS) - 1 <= MAX_BUTTONS, "there are too many buttons");
_Static_assert(offsetof(GameTuning, world) == 0, "the tuning must begin with [world]");
_Static_assert(sizeof(GameTuning) <= TUNING_BYTES, "raise TUNING_BYTES in core/limits.h");

const Game GAME = {
    .types = TYPES,
    .buttons = BUTTONS,
    .tuning = {GAME_TUNING_FIELDS, sizeof(GameTuning), GAME_TUNING_ORDERS, &SHOT_KINDS},
    .first_level = "meadow.tmx",
    .shot_sheet = "shots",
    .event_sheet = "effects",
    .draw_hud = hud_draw,
    .has_ammunition = player_has_ammunition,
};
