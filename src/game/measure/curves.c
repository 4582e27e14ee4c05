#include "game/measure/measure.h"

static const double LONGEST_SECONDS = 30, CRUISING_SECONDS = 0.15;

/* Holds the buttons for `seconds`, and notes the speed in each tick until the player is at rest. */
static SpeedCurve follow(TestCourse *course, const char *name, unsigned buttons, double seconds,
                         Arena *arena) {
    SpeedCurve curve = {name};
    (void)LIST_PUSH(arena, &curve.points);
    for (int tick = 0; tick * course->dt < LONGEST_SECONDS; tick++) {
        Vec2 moved = course_step(course, tick * course->dt < seconds ? buttons : 0);
        /* The speed is rightward or, for a jump, upward. */
        *LIST_PUSH(arena, &curve.points) =
            vec((tick + 0.5) * course->dt, (moved.x - moved.y) / course->dt);
        if (vec_is_zero(moved)) break;
    }
    course_restart(course);
    return curve;
}

SpeedCurves measure_curves(const Tuning *tuning, Arena *arena) {
    SpeedCurves curves = {0};
    TestCourse course = course_open(&GAME, tuning, &COURSE_FLOOR, 1);
    double run_seconds = game_tuning(course.world)->run.accel_time + CRUISING_SECONDS;
    curves.items[curves.count++] =
        follow(&course, "Run, then let go", BUTTON_RIGHT, run_seconds, arena);
    curves.items[curves.count++] = follow(&course, "Jump", BUTTON_JUMP, LONGEST_SECONDS, arena);
    curves.items[curves.count++] =
        follow(&course, "Dash", BUTTON_DASH_RIGHT, LONGEST_SECONDS, arena);
    course_knock(&course, 1);
    curves.items[curves.count++] = follow(&course, "Knockback", 0, 0, arena);
    course_close(&course);
    return curves;
}
