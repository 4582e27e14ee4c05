/* Sliding on a surface that has a `stopping_distance`, such as ice. */
#include "game/moves/move.h"

static void think(Turn *turn) {
    const Surface *ground = world_surface_under(turn->world, &turn->self->body);
    if (ground && ground->stopping_distance > 0 && is_standing(turn))
        turn->run = run_sliding(&turn->run, ground->stopping_distance);
}

static void measure(const Tuning *tuning, Measurements *results) {
    for (const SurfaceType *type = GAME.surfaces; type->name; type++) {
        double asked = surface_default(type).stopping_distance;
        if (asked == 0 || type->kind != SURFACE_SOLID) continue;
        TestCourse course = course_open_on(&GAME, tuning, type, COURSE_FLOOR);
        RunTuning sliding = run_sliding(&game_tuning(course.world)->run, asked);
        course_hold(&course, BUTTON_RIGHT, sliding.accel_time + 1);
        measurements_add(results, text_format("%s.stopping_distance", type->name).text, "px", asked,
                         course_hold(&course, 0, sliding.decel_time + 1).x);
        course_close(&course);
    }
}

const Move SKID_MOVE = {.name = "skid", .think = think, .measure = measure};
