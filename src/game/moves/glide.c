/* Gliding: a slow fall, for as long as jump is held. */
#include "game/moves/move.h"

typedef struct Glide {
    bool is_gliding, was_gliding; /* in this tick, and in the last */
} Glide;

typedef struct GlideTuning {
    bool enabled;
    double fall_speed;
} GlideTuning;

static const Field STATE_FIELDS[] = {
    {FIELD(Glide, is_gliding)}, {FIELD(Glide, was_gliding), .flags = FIELD_COSMETIC}, {0}};

static const Field TUNING_FIELDS[] = {
    {FIELD(GlideTuning, enabled), .initial = "false", .meaning = "Holding jump slows a fall"},
    {FIELD(GlideTuning, fall_speed), SETTING("40", 1, 10000, "px/s"),
     .meaning = "A glide falls no faster"},
    {0},
};

static void think(Turn *turn) {
    Glide *glide = move_state(turn);
    *glide = (Glide){.was_gliding = glide->is_gliding};
}

static bool drive_y(Turn *turn, double *velocity) {
    Glide *glide = move_state(turn);
    const GlideTuning *tuning = move_tuning(turn);
    Jump *jump = &turn->player->jump;
    glide->is_gliding =
        tuning->enabled && holds(turn, BUTTON_JUMP) && !is_standing(turn) && jump->velocity >= 0;
    if (!glide->is_gliding) return false;
    if (!glide->was_gliding) world_emit(turn->world, "glided", turn->self);
    *velocity = turn->clock.rate *
                jump_step(jump, &turn->tuning->jump, tuning->fall_speed, clock_dt(turn->clock));
    return true;
}

static void draw(const Entity *self, const World *world, DrawItem *sprite, DrawList *list) {
    const Glide *glide = move_view(self, MOVE_GLIDE);
    if (glide->is_gliding) sprite->preferred_clip = "glide";
}

static void measure(const Tuning *tuning, Measurements *results) {
    const GlideTuning *asked = move_tuning_in(tuning, MOVE_GLIDE);
    if (!asked->enabled) return;
    TestCourse course = course_open(&GAME, tuning, NULL, 0);
    measurements_add(results, "glide.fall_speed", "px/s", asked->fall_speed,
                     course_measure_velocity(&course, BUTTON_JUMP, 10).y);
    course_close(&course);
}

const Move GLIDE_MOVE = {
    .name = "glide",
    MOVE_STATE("glide", Glide, STATE_FIELDS),
    MOVE_TUNING("glide", GlideTuning, TUNING_FIELDS),
    .think = think,
    .drive_y = drive_y,
    .draw = draw,
    .measure = measure,
};
