/* Crouching and crawling, with a lower box. The player stays down until there is room to stand. */
#include "game/moves/move.h"

typedef struct Crouch {
    bool is_down;
} Crouch;

typedef struct CrouchTuning {
    bool enabled;
    double height, speed;
} CrouchTuning;

static const Field STATE_FIELDS[] = {{FIELD(Crouch, is_down), .flags = FIELD_MOVES_LEFT}, {0}};

static const Field TUNING_FIELDS[] = {
    {FIELD(CrouchTuning, enabled), .initial = "false", .meaning = "Down crouches"},
    {FIELD(CrouchTuning, height), SETTING("8", 1, 1024, "px"), .meaning = "Of the collision box"},
    {FIELD(CrouchTuning, speed), SETTING("50", 0, 10000, "px/s"), .meaning = "Of a crawl"},
    {0},
};

static bool is_asked(const Turn *turn) {
    const CrouchTuning *tuning = move_tuning(turn);
    return tuning->enabled && holds(turn, BUTTON_DOWN) && is_standing(turn) &&
           !turn->self->body.ignores_one_ways; /* which is going down a ladder */
}

/* So that a player who appears in a crawl way is not moved out of it. */
static void spawn(Entity *self, const World *world) {
    const CrouchTuning *tuning = move_tuning_in(&world->tuning, MOVE_CROUCH);
    self->body.least_height = tuning->enabled ? tuning->height : 0;
}

/* The player's box is given its full height before the moves in each tick. */
static void think(Turn *turn) {
    Crouch *crouch = move_state(turn);
    const CrouchTuning *tuning = move_tuning(turn);
    Body *body = &turn->self->body;
    Run *run = &turn->player->run;
    spawn(turn->self, turn->world);
    if (!crouch->is_down && !is_asked(turn) &&
        !(tuning->enabled && world_box_is_blocked(turn->world, body_box(body))))
        return;
    double full_height = body->size.y, speed = run_velocity(run, &turn->run);
    bool was_down = crouch->is_down;
    body->size.y = lesser(tuning->height, full_height);
    crouch->is_down =
        is_asked(turn) || !character_has_headroom(&turn->world->physics.scene, body, full_height);
    if (crouch->is_down) turn->run.speed = tuning->speed;
    else body->size.y = full_height;
    if (!was_down) run->carried += speed - run_velocity(run, &turn->run); /* a slide into it */
}

static void draw(const Entity *self, const World *world, DrawItem *sprite, DrawList *list) {
    const Crouch *crouch = move_view(self, MOVE_CROUCH);
    if (crouch->is_down)
        sprite->preferred_clip = self->animator.move > ANIMATOR_IDLE_BELOW ? "crawl" : "crouch";
}

static void measure(const Tuning *tuning, Measurements *results) {
    const CrouchTuning *asked = move_tuning_in(tuning, MOVE_CROUCH);
    if (!asked->enabled) return;
    TestCourse course = course_open(&GAME, tuning, &COURSE_FLOOR, 1);
    double seconds = game_tuning_in(tuning)->run.accel_time + 1;
    measurements_add(results, "crouch.speed", "px/s", asked->speed,
                     course_measure_velocity(&course, BUTTON_DOWN | BUTTON_RIGHT, seconds).x);
    measurements_add(results, "crouch.height", "px", asked->height, course.body->size.y);
    course_close(&course);
}

const Move CROUCH_MOVE = {
    .name = "crouch",
    MOVE_STATE("crouch", Crouch, STATE_FIELDS),
    MOVE_TUNING("crouch", CrouchTuning, TUNING_FIELDS),
    .spawn = spawn,
    .think = think,
    .draw = draw,
    .measure = measure,
};
