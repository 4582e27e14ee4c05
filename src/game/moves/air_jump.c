/* Jumping again in mid-air. */
#include "game/moves/move.h"

static void start(Turn *turn) {
    const AirJumpTuning *tuning = &turn->tuning->air_jump;
    if (!jump_is_wanted(turn) || jump_has_ground(turn) || turn->is_jump_reserved ||
        turn->player->air_jumps_used >= tuning->count || jump_should_wait(turn, tuning->arc))
        return;
    turn->player->air_jumps_used++;
    jump_take_off_in_air(turn, JUMP_AIR, tuning->arc, "air_jumped");
}

const Move AIR_JUMP_MOVE = {.name = "air_jump", .start = start};
