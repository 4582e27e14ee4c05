/* Being thrown sideways by a hit. player_hit begins the knockback. */
#include "game/moves/move.h"

static void think(Turn *turn) {
    turn->is_knocked_back = knockback_step(&turn->player->knockback, turn->clock, &turn->knockback);
}

static bool drive_x(Turn *turn, double *velocity) {
    *velocity = turn->clock.rate * turn->knockback.x;
    return turn->is_knocked_back;
}

const Move KNOCKBACK_MOVE = {.name = "knockback", .think = think, .drive_x = drive_x};
