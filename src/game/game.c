#include "game/game.h"

#include "game/entities.h"

#define ADDRESS_OF_TYPE(name) &name##_TYPE,
static const EntityType *const TYPES[] = {ENTITY_TYPES(ADDRESS_OF_TYPE) NULL};

static const Button BUTTONS[] = {
    {"left", {"Left", "A"}, {"dpleft"}},
    {"right", {"Right", "D"}, {"dpright"}},
    {"up", {"Up", "W"}, {"dpup"}},
    {"down", {"Down", "S"}, {"dpdown"}},
    {"jump", {"Space", "Z"}, {"a"}},
    {"dash", {"Left Shift", "Right Shift"}, {"b", "righttrigger"}},
    {"dash_left", {"Q"}, {"leftshoulder"}},
    {"dash_right", {"E"}, {"rightshoulder"}},
    {"fire", {"X", "J"}, {"x"}},
    {"swap", {"V", "L"}, {"y"}},
    {"strafe", {"C", "K"}, {"lefttrigger"}},
    {0},
};

const Game GAME = {
    .types = TYPES,
    .buttons = BUTTONS,
    .tuning = {GAME_TUNING_FIELDS, sizeof(GameTuning), GAME_TUNING_ORDERS, &SHOT_KINDS},
    .first_level = "meadow.tmx",
    .shot_sheet = "shots",
    .event_sheet = "effects",
    .draw_hud = hud_draw,
};
