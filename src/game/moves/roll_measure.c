/* Measures the roll, from nothing but the player's positions. */
#include "game/moves/roll.h"

enum { ROLL = BUTTON_DASH_RIGHT, MOST_TICKS = 200000 };

/* Dashes, and holds on until the first tick of the roll is over. */
static void curl_up(TestCourse *course) {
    course_hold(course, ROLL, game_tuning(course->world)->dash.duration + 2 * course->dt);
}

/* The height above y = 0 at which the next rise ends. That is seldom on a tick, so it is the top of
 * the parabola through the three ticks around it. */
static double next_peak(TestCourse *course, unsigned buttons) {
    double before = 0, after = 0;
    for (int tick = 0; tick < MOST_TICKS && !(before > 0 && after <= 0); tick++) {
        before = after;
        after = -course_step(course, buttons).y;
    }
    double middle = -course->body->position.y - after;
    return before > after ? middle + (before + after) * (before + after) / (8 * (before - after))
                          : middle;
}

/* For how long the buttons must be held to bring the speed to `wanted`, or past it. */
static double time_to(TestCourse *course, unsigned buttons, double wanted, int way) {
    int ticks = 1;
    while ((course_step(course, buttons).x / course->dt - wanted) * way < -1e-6 &&
           ticks < MOST_TICKS)
        ticks++;
    return ticks * course->dt;
}

static void measure_on_the_flat(const Tuning *tuning, const RollTuning *asked,
                                Measurements *results) {
    TestCourse course = course_open(&GAME, tuning, &COURSE_FLOOR, 1);
    curl_up(&course);
    measurements_add(results, "roll.speed", "px/s", asked->speed,
                     course_measure_velocity(&course, ROLL, 1).x);
    measurements_add(results, "roll.height", "px",
                     lesser(asked->height, game_tuning_in(tuning)->player.height),
                     course.body->size.y);
    measurements_add(results, "roll.brake_time", "s", asked->brake_time,
                     time_to(&course, ROLL | BUTTON_LEFT, 0, -1));
    measurements_add(results, "roll.accel_time", "s", asked->accel_time,
                     time_to(&course, ROLL | BUTTON_LEFT, -asked->speed, -1));
    course_close(&course);
}

/* The ramp is 45 degrees, and is put where the roll has begun. */
static double measure_climb(const Tuning *tuning, const RollTuning *asked) {
    const GameTuning *game = game_tuning_in(tuning);
    double foot = game->dash.distance + game->player.width + asked->speed;
    TestCourse course =
        course_open_with_ramp(&GAME, tuning, foot, 2 * asked->climb + game->player.width);
    curl_up(&course);
    double height = next_peak(&course, ROLL);
    course_close(&course);
    return height;
}

/* Returns the height of the bounce, and sets `top_speed` from a second, endless fall. */
static double measure_drops(const Tuning *tuning, double drop, double *top_speed) {
    TestCourse course = course_open(&GAME, tuning, &COURSE_FLOOR, 1);
    curl_up(&course);
    time_to(&course, ROLL | BUTTON_LEFT, 0, -1);
    course_mark_start(&course);
    entity_place(course.world, &course.world->entities[0], vec(0, -drop));
    double height = next_peak(&course, ROLL);
    course_restart(&course);
    entity_place(course.world, &course.world->entities[0], vec(0, -COURSE_REACH / 2));
    *top_speed = course_measure_velocity(&course, ROLL, 10).y;
    course_close(&course);
    return height;
}

void roll_measure(const Tuning *tuning, Measurements *results) {
    const RollTuning *asked = move_tuning_in(tuning, MOVE_ROLL);
    if (!asked->enabled) return;
    measure_on_the_flat(tuning, asked, results);
    measurements_add(results, "roll.climb", "px", asked->climb, measure_climb(tuning, asked));
    double drop = 1.1 * BOUNCING_DROP * game_tuning_in(tuning)->jump.arc.height, top_speed;
    double bounce = measure_drops(tuning, drop, &top_speed) / drop;
    /* A drop that reaches the top speed gains no more. */
    if (asked->bounce > 0 &&
        drop < asked->climb * (asked->top_speed * asked->top_speed) / (asked->speed * asked->speed))
        measurements_add(results, "roll.bounce", "", asked->bounce, bounce);
    measurements_add(results, "roll.top_speed", "px/s", greater(asked->top_speed, asked->speed),
                     top_speed);
}
