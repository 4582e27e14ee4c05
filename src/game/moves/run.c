/* Running, on the ground and in the air. The maths is in the engine's motion/run.c. */
#include "game/moves/move.h"

static bool drive_x(Turn *turn, double *velocity) {
    Run *run = &turn->player->run;
    int wall = turn->self->body.contacts.wall;
    if (wall) run_meet_wall(run, wall, turn->controls.stick);
    *velocity = turn->clock.rate * run_step(run, &turn->run, turn->controls.stick,
                                            is_standing(turn), clock_dt(turn->clock));
    return true;
}

const Move RUN_MOVE = {.name = "run", .drive_x = drive_x};
