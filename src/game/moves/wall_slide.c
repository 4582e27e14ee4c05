/* Falling slowly while pushing against a wall. */
#include "game/moves/move.h"

static const double TOUCHING = 0.25; /* px */

static bool drive_y(Turn *turn, double *velocity) {
    Player *player = turn->player;
    const GameTuning *tuning = turn->tuning;
    int pushing = sign_of(turn->controls.stick);
    if (is_standing(turn) && !turn->self->body.drops) return false;
    if (pushing && !holds(turn, BUTTON_JUMP)) jump_cut(&player->jump, &tuning->jump, turn->clock);
    player->sliding =
        pushing && player->jump.velocity >= 0 && wall_beside(turn, TOUCHING) == pushing;
    if (!player->sliding) return false;
    double top_speed = lesser(tuning->jump.max_fall_speed, tuning->wall.slide_speed);
    *velocity = turn->clock.rate *
                jump_step(&player->jump, &tuning->jump, top_speed, clock_dt(turn->clock));
    return true;
}

const Move WALL_SLIDE_MOVE = {.name = "wall_slide", .drive_y = drive_y};
