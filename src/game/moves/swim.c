/* Swimming, while the player's middle is in a liquid. Jump swims upward, and at the surface leaps
 * out. The vertical speed is kept in the player's Jump, so that a fall goes on as a dive. */
#include "game/moves/move.h"

typedef struct Swim {
    bool is_swimming;
    bool wants_to_leap; /* jump was pressed in the water, and is still held */
} Swim;

typedef struct SwimTuning {
    double speed, accel_time, float_speed, leap_height;
} SwimTuning;

static const Field STATE_FIELDS[] = {{FIELD(Swim, is_swimming)}, {FIELD(Swim, wants_to_leap)}, {0}};

static const Field TUNING_FIELDS[] = {
    {FIELD(SwimTuning, speed), SETTING("80", 1, 10000, "px/s"), .meaning = "Sideways, up or down"},
    {FIELD(SwimTuning, accel_time), SETTING("0.25", 0.01, 10, "s"),
     .meaning = "From rest to that speed"},
    {FIELD(SwimTuning, float_speed), SETTING("30", -10000, 10000, "px/s"),
     .meaning = "How fast the player rises with no button held; negative sinks"},
    {FIELD(SwimTuning, leap_height), SETTING("32", 0.1, 10000, "px"),
     .meaning = "How far above the surface a jump takes the feet"},
    {0},
};

/* In pixels: how far under the surface the player's middle floats, and can leap from. */
static const double FLOATING_DEPTH = 1, LEAPING_DEPTH = 6;
static const double DIVE_SECONDS = 0.2; /* in which the fastest fall is slowed to a swim */

/* The liquid at the player's middle, or NULL. `depth` is exact up to the player's height. */
static const Surface *find_liquid(const Turn *turn, double *depth) {
    const Body *body = &turn->self->body;
    Box middle = box_around(body_centre(body), vec(0.01, 0.01)), pool;
    const Surface *liquid = world_volume(turn->world, middle, SURFACE_LIQUID, NULL);
    if (!liquid) return NULL;
    world_volume(turn->world, box_swept(middle, vec(0, -body->size.y)), SURFACE_LIQUID, &pool);
    *depth = body_centre(body).y - pool.min.y;
    return liquid;
}

static void start(Turn *turn) {
    Swim *swim = move_state(turn);
    const Jump *jump = &turn->player->jump;
    if (swim->is_swimming || !find_liquid(turn, &(double){0}) || jump_rise_left(jump) > 0) return;
    swim->is_swimming = true;
    if (jump->velocity > 0) world_emit(turn->world, "splashed", turn->self);
}

static void leap(Turn *turn, double depth) {
    const SwimTuning *tuning = move_tuning(turn);
    double height = tuning->leap_height + depth + turn->self->body.size.y / 2;
    jump_stop(&turn->player->jump);
    jump_take_off_in_air(turn, JUMP_THROWN, jump_arc_to(&turn->tuning->jump, height), "splashed");
}

static void think(Turn *turn) {
    Swim *swim = move_state(turn);
    const SwimTuning *tuning = move_tuning(turn);
    Player *player = turn->player;
    double depth = 0;
    if (!swim->is_swimming || !find_liquid(turn, &depth) || jump_rise_left(&player->jump) > 0) {
        *swim = (Swim){0};
        return;
    }
    player_refresh(turn->self);
    swim->wants_to_leap = jump_is_wanted(turn) || (swim->wants_to_leap && holds(turn, BUTTON_JUMP));
    player->jump_press_tick = NEVER; /* so that no other jump takes the press */
    if (swim->wants_to_leap && depth <= LEAPING_DEPTH && !player->dodging) {
        *swim = (Swim){0};
        leap(turn, depth);
    }
    turn->self->body.ignores_volumes = true;
    turn->run.speed = tuning->speed;
    turn->run.accel_time = turn->run.decel_time = turn->run.carry_air_time = tuning->accel_time;
    turn->run.air_control = 1;
}

static bool drive_x(Turn *turn, double *velocity) {
    const Swim *swim = move_state(turn);
    const Surface *liquid = swim->is_swimming ? find_liquid(turn, &(double){0}) : NULL;
    if (!liquid) return false;
    RUN_MOVE.drive_x(turn, velocity);
    *velocity += liquid->flow.x;
    return true;
}

static bool drive_y(Turn *turn, double *velocity) {
    const Swim *swim = move_state(turn);
    const SwimTuning *tuning = move_tuning(turn);
    double depth = 0;
    const Surface *liquid = swim->is_swimming ? find_liquid(turn, &depth) : NULL;
    if (!liquid) return false;
    int way = holds(turn, BUTTON_DOWN) - (holds(turn, BUTTON_UP) || swim->wants_to_leap);
    double from = turn->player->jump.velocity,
           to = (way ? way * tuning->speed : -tuning->float_speed) + liquid->flow.y;
    double gain = tuning->speed / tuning->accel_time;
    if (fabs(from) > tuning->speed)
        gain = greater(gain, turn->tuning->jump.max_fall_speed / DIVE_SECONDS);
    double most = gain * clock_dt(turn->clock), after = clamp(to, from - most, from + most);
    /* The speed changes for only a part of the tick, so its mean is nearer to the speed at the end.
     */
    double mean = after + (from - after) * fabs(from - after) / (2 * most);
    *velocity = greater(mean, (FLOATING_DEPTH - depth) * turn->clock.rate);
    turn->player->jump = (Jump){.velocity = *velocity > mean ? 0 : after};
    return true;
}

static void draw(const Entity *self, const World *world, DrawItem *sprite, DrawList *list) {
    const Swim *swim = move_view(self, MOVE_SWIM);
    if (swim->is_swimming) {
        sprite->preferred_clip = "swim";
        sprite->seconds = draw_seconds_since(world, list->blend, 0);
    }
}

static void measure(const Tuning *tuning, Measurements *results) {
    const SurfaceType *liquid = course_find_surface(&GAME, SURFACE_LIQUID);
    const SwimTuning *asked = move_tuning_in(tuning, MOVE_SWIM);
    if (!liquid) return;
    double settling = asked->accel_time * (2 + fabs(asked->float_speed) / asked->speed);
    TestCourse course = course_open_on(&GAME, tuning, liquid, COURSE_ALL);
    Vec2 swum = course_measure_velocity(&course, BUTTON_RIGHT | BUTTON_DOWN, settling);
    measurements_add(results, "swim.speed", "px/s", asked->speed,
                     swum.x - surface_default(liquid).flow.x);
    measurements_add(results, "swim.diving_speed", "px/s", asked->speed, swum.y);
    measurements_add(results, "swim.float_speed", "px/s", asked->float_speed,
                     -course_measure_velocity(&course, 0, settling).y);
    course_close(&course);

    double surface = -game_tuning_in(tuning)->player.height / 2 - FLOATING_DEPTH;
    course = course_open_on(&GAME, tuning, liquid, box_shift(COURSE_FLOOR, vec(0, surface)));
    measurements_add(results, "swim.leap_height", "px", asked->leap_height,
                     course_measure_rise(&course, BUTTON_JUMP, 0).height + surface);
    course_close(&course);
}

const Move SWIM_MOVE = {
    .name = "swim",
    MOVE_STATE("swim", Swim, STATE_FIELDS),
    MOVE_TUNING("swim", SwimTuning, TUNING_FIELDS),
    .start = start,
    .think = think,
    .drive_x = drive_x,
    .drive_y = drive_y,
    .draw = draw,
    .measure = measure,
};
