/* Jumping off a wall. */
#include "game/moves/move.h"

int wall_beside(const Turn *turn, double reach) {
    if (!turn->tuning->wall.enabled) return 0;
    int first_side = turn->controls.stick != 0 ? sign_of(turn->controls.stick) : turn->self->side;
    return character_wall_beside(&turn->world->physics.scene, &turn->self->body, first_side, reach);
}

/* Without this, holding towards the wall would undo a wall jump before it was seen. */
void wall_jump_hold_steering(Turn *turn) {
    const Player *player = turn->player;
    if (turn->controls.stick * player->wall_jump_side > 0 &&
        !clock_passed(turn->clock, player->wall_jump_tick, turn->tuning->wall_jump.lock_time))
        turn->controls.stick = 0;
}

static void start(Turn *turn) {
    if (!jump_is_wanted(turn) || jump_has_ground(turn)) return;
    const WallJumpTuning *tuning = &turn->tuning->wall_jump;
    int side = wall_beside(turn, turn->tuning->wall.reach);
    if (!side) return;
    turn->is_jump_reserved = true; /* a press beside a wall never spends the air jump */
    if (turn->dash.moving || jump_should_wait(turn, tuning->arc)) return;

    Player *player = turn->player;
    player->run = (Run){.carried = -side * tuning->push_speed};
    player->wall_jump_tick = turn->clock.tick;
    player->wall_jump_side = side;
    if (!holds(turn, BUTTON_STRAFE)) turn->self->side = -side;
    wall_jump_hold_steering(turn);
    jump_take_off_in_air(turn, JUMP_WALL, tuning->arc, "wall_jumped");
}

const Move WALL_JUMP_MOVE = {.name = "wall_jump", .start = start};
