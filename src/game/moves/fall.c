/* Gravity: the rise of any jump or throw, and every fall. Letting go of jump cuts a rise short. */
#include "game/moves/move.h"

static bool drive_y(Turn *turn, double *velocity) {
    Jump *jump = &turn->player->jump;
    const JumpTuning *tuning = &turn->tuning->jump;
    if (is_standing(turn) && !turn->self->body.drops) return false;
    if (!holds(turn, BUTTON_JUMP)) jump_cut(jump, tuning, turn->clock);
    *velocity =
        turn->clock.rate * jump_step(jump, tuning, tuning->max_fall_speed, clock_dt(turn->clock));
    return true;
}

const Move FALL_MOVE = {.name = "fall", .ignores_locks = true, .drive_y = drive_y};
