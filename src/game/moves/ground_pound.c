/* A ground pound: down and jump in mid-air hangs for a moment, and then drops straight down. It
 * hits what it lands on, and goes on through whatever that breaks. */
#include "game/moves/move.h"

typedef enum { POUND_NONE, POUND_WIND_UP, POUND_DROP } PoundPhase;

typedef struct GroundPoundTuning {
    bool enabled;
    double wind_up, speed;
    int damage;
} GroundPoundTuning;

static const char *const PHASE_NAMES[] = {"none", "wind_up", "drop", NULL};

static const Field STATE_FIELDS[] = {
    {FIELD(Timer, phase), .choices = PHASE_NAMES, .flags = FIELD_MOVES_LEFT},
    {FIELD(Timer, since)},
    {0},
};

static const Field TUNING_FIELDS[] = {
    {FIELD(GroundPoundTuning, enabled), .initial = "false",
     .meaning = "Down and jump in mid-air pounds the ground"},
    {FIELD(GroundPoundTuning, wind_up), SETTING("0.15", 0, 10, "s"),
     .meaning = "How long it hangs first"},
    {FIELD(GroundPoundTuning, speed), SETTING("480", 1, 10000, "px/s"), .meaning = "Of the drop"},
    {FIELD(GroundPoundTuning, damage), SETTING("2", 0, 1000000, ""),
     .meaning = "To what it lands on"},
    {0},
};

static bool is_in_liquid(const Turn *turn) {
    Box middle = box_around(body_centre(&turn->self->body), vec(1, 1));
    return world_volume(turn->world, middle, SURFACE_LIQUID, NULL);
}

static void start(Turn *turn) {
    const GroundPoundTuning *tuning = move_tuning(turn);
    Timer *timer = move_state(turn);
    if (!tuning->enabled || timer->phase != POUND_NONE || !holds(turn, BUTTON_DOWN) ||
        !jump_is_wanted(turn) || jump_has_ground(turn) || turn->player->dodging ||
        is_in_liquid(turn))
        return;
    timer_enter(timer, POUND_WIND_UP, turn->clock);
    turn->player->jump_press_tick = NEVER;
    turn->player->run = (Run){0};
    jump_stop(&turn->player->jump);
}

/* A bounce, a hit or a liquid ends it. Until then, the moves after it in the list get no input. */
static void think(Turn *turn) {
    const GroundPoundTuning *tuning = move_tuning(turn);
    Timer *timer = move_state(turn);
    Body *body = &turn->self->body;
    if (timer->phase == POUND_NONE) return;
    if (player_is_rising(turn->self) || is_stunned(turn) || turn->player->dodging ||
        is_in_liquid(turn)) {
        *timer = (Timer){0};
        return;
    }
    if (timer->phase == POUND_WIND_UP && clock_passed(turn->clock, timer->since, tuning->wind_up))
        timer_enter(timer, POUND_DROP, turn->clock);
    turn->controls = (Controls){0};
    turn->player->jump_press_tick = NEVER;
    body->ignores_volumes = true;
}

static bool drive_y(Turn *turn, double *velocity) {
    const GroundPoundTuning *tuning = move_tuning(turn);
    const Timer *timer = move_state(turn);
    if (timer->phase == POUND_NONE) return false;
    *velocity = turn->player->jump.velocity = timer->phase == POUND_DROP ? tuning->speed : 0;
    return true;
}

/* Returns whether the ground gave way. */
static bool hit_ground(const Turn *turn) {
    const GroundPoundTuning *tuning = move_tuning(turn);
    const Body *body = &turn->self->body;
    Box sole = box_on_feet(vec_add(body->position, vec(0, 1)), vec(body->size.x, 2));
    Query query = {sole};
    for (Entity *target; (target = world_query_next_as_seen(turn->world, turn->self, &query));)
        if (target->team != turn->self->team)
            hit_apply(turn->world, &(Hit){.shot.owner = turn->self->handle,
                                          .target = target->handle,
                                          .point = body->position,
                                          .direction = {0, 1},
                                          .damage = tuning->damage,
                                          .is_impact = true});
    return body->contacts.ground != NO_BODY && turn->world->entities[body->contacts.ground].doomed;
}

static void react(Turn *turn) {
    Timer *timer = move_state(turn);
    const Body *body = &turn->self->body;
    /* It can be stopped by what is no ground, such as a ball on a rope. */
    if (timer->phase != POUND_DROP || (!body->contacts.grounded && body->moved.y > 0)) return;
    world_emit(turn->world, "pounded", turn->self);
    if (hit_ground(turn)) turn->self->body.contacts.grounded = false;
    else *timer = (Timer){0};
}

static void draw(const Entity *self, const World *world, DrawItem *sprite, DrawList *list) {
    const Timer *timer = move_view(self, MOVE_GROUND_POUND);
    if (timer->phase != POUND_NONE) {
        sprite->preferred_clip = "pound";
        sprite->seconds = draw_seconds_since(world, list->blend, timer->since);
    }
}

static void measure(const Tuning *tuning, Measurements *results) {
    const GroundPoundTuning *asked = move_tuning_in(tuning, MOVE_GROUND_POUND);
    if (!asked->enabled) return;
    TestCourse course = course_open(&GAME, tuning, NULL, 0);
    int ticks = 0;
    while (course_step(&course, BUTTON_DOWN | BUTTON_JUMP).y == 0) ticks++;
    measurements_add(results, "ground_pound.wind_up", "s", asked->wind_up, ticks * course.dt);
    measurements_add(results, "ground_pound.speed", "px/s", asked->speed,
                     course_hold(&course, 0, 1).y);
    course_close(&course);
}

const Move GROUND_POUND_MOVE = {
    .name = "ground_pound",
    MOVE_STATE("ground_pound", Timer, STATE_FIELDS),
    MOVE_TUNING("ground_pound", GroundPoundTuning, TUNING_FIELDS),
    .start = start,
    .think = think,
    .drive_y = drive_y,
    .react = react,
    .draw = draw,
    .measure = measure,
};
