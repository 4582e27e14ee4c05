#include "game/measure/measure.h"

static const double CRUISING_SECONDS = 0.15;

SpeedCurves measure_curves(const Tuning *tuning, Arena *arena) {
    SpeedCurves curves = {0};
    TestCourse course = course_open(&GAME, tuning, &COURSE_FLOOR, 1);
    double run_seconds = game_tuning(course.world)->run.accel_time + CRUISING_SECONDS;
    curves.items[curves.count++] =
        course_record_speed(&course, "Run, then let go", BUTTON_RIGHT, run_seconds, arena);
    curves.items[curves.count++] =
        course_record_speed(&course, "Jump", BUTTON_JUMP, INFINITY, arena);
    curves.items[curves.count++] =
        course_record_speed(&course, "Dash", BUTTON_DASH_RIGHT, course.dt, arena);
    course_knock(&course, 1);
    curves.items[curves.count++] = course_record_speed(&course, "Knockback", 0, 0, arena);
    course_close(&course);
    return curves;
}
