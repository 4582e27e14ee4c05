/* Sliding on a surface that has a `stopping_distance`, such as ice. */
#include "game/moves/move.h"

typedef struct Skid {
    double distance; /* the stopping distance of the last ground */
} Skid;

static const Field STATE_FIELDS[] = {{FIELD(Skid, distance)}, {0}};

/* A hop does not stop a slide, but steering in the air is as usual. */
static void think(Turn *turn) {
    Skid *skid = move_state(turn);
    const Surface *ground = world_surface_under(turn->world, &turn->self->body);
    if (is_standing(turn)) skid->distance = ground ? ground->stopping_distance : 0;
    else if (turn->controls.stick != 0) skid->distance = 0;
    if (skid->distance > 0) turn->run = run_sliding(&turn->run, skid->distance);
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

const Move SKID_MOVE = {
    .name = "skid", MOVE_STATE("skid", Skid, STATE_FIELDS), .think = think, .measure = measure};
