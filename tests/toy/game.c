/* The toy's entity types, buttons and tuning. */
#include "support/toy_game.h"
#include "toy/toy.h"

static const EntityType *const TYPES[] = {
    &HERO_TYPE,   &CHECKPOINT_TYPE, &COIN_TYPE, &EXIT_TYPE,    &SIGN_TYPE,
    &SPRING_TYPE, &WALKER_TYPE,     &TOY_CRATE, &TOY_PLATFORM, NULL};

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
    {0},
};

static const Field PLAYER_FIELDS[] = {
    {FIELD(PlayerTuning, width), SETTING("12", 1, 1024, "px")},
    {FIELD(PlayerTuning, height), SETTING("14", 1, 1024, "px")},
    {FIELD(PlayerTuning, health), SETTING("3", 1, 1000, "")},
    {FIELD(PlayerTuning, respawn_time), SETTING("0.5", 0, 60, "s")},
    {FIELD(PlayerTuning, invulnerable), .initial = "false"},
    {0},
};

static const Field TUNING_FIELDS[] = {
    {FIELD_GROUP(GameTuning, world, WORLD_TUNING_FIELDS)},
    {FIELD_GROUP(GameTuning, player, PLAYER_FIELDS)},
    {FIELD_GROUP(GameTuning, run, RUN_TUNING_FIELDS)},
    {FIELD_GROUP(GameTuning, jump, JUMP_TUNING_FIELDS)},
    {FIELD_GROUP(GameTuning, dash, DASH_TUNING_FIELDS)},
    {0},
};

static const TuningOrder ORDERS[] = {
    {"dash.accel_time", "dash.duration", "the dash needs time to brake"},
    {0},
};

static int list_previews(const World *world, MovePreview previews[MAX_MOVE_PREVIEWS]) {
    previews[0] = (MovePreview){BUTTON_JUMP, 0, {255, 200, 40, 255}};
    return 1;
}

Measurements measure_moves(const Tuning *tuning) {
    TestCourse course = course_open(&GAME, tuning, &COURSE_FLOOR, 1);
    Measurement jump = {"jump.height", "px", game_tuning(course.world)->jump.arc.height};
    while (course_step(&course, BUTTON_JUMP).y < 0) jump.measured = -course.body->position.y;
    course_close(&course);
    return (Measurements){{jump}, 1};
}

const Game GAME = {
    .types = TYPES,
    .buttons = BUTTONS,
    .tuning = {TUNING_FIELDS, sizeof(GameTuning), ORDERS, &SHOT_KINDS},
    .first_level = "first.tmx",
    .shot_sheet = "shots",
    .event_sheet = "effects",
    .respawn = hero_respawn,
    .list_previews = list_previews,

};
