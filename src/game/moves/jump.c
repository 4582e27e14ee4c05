/* The jump from the ground, and dropping through a one-way floor. The engine's motion/jump.c works
 * out the speed and the gravity from a height and a time. */
#include "game/moves/move.h"

bool jump_is_wanted(const Turn *turn) {
    const Player *player = turn->player;
    bool is_dashing_up_or_down = turn->dash.moving && player->dash.direction.y != 0;
    return clock_within(turn->clock, player->jump_press_tick, turn->tuning->jump.buffer_time) &&
           !is_dashing_up_or_down;
}

bool jump_has_ground(const Turn *turn) {
    return clock_within(turn->clock, turn->player->grounded_tick, turn->tuning->jump.coyote_time);
}

bool jump_should_wait(const Turn *turn, Arc arc) {
    return jump_distance_to_apex(&turn->player->jump, &turn->tuning->jump) > arc.height ||
           player_lands_within_buffer(turn);
}

static void take_off(const Turn *turn, JumpKind kind, Arc arc, double boost, const char *event) {
    Player *player = turn->player;
    jump_launch(&player->jump, kind, arc, boost, turn->clock);
    player->jump_press_tick = player->grounded_tick = NEVER;
    player->dash.hovers = false;
    world_emit(turn->world, event, turn->self);
}

/* The new jump replaces the rise that is under way. If letting go early could end the new jump
 * below that rise's apex, it counts as a throw, which always goes to its full height. */
void jump_take_off_in_air(const Turn *turn, JumpKind kind, Arc arc, const char *event) {
    const JumpTuning *tuning = &turn->tuning->jump;
    bool tap_is_lower = jump_distance_to_apex(&turn->player->jump, tuning) > tuning->min_height;
    take_off(turn, tap_is_lower ? JUMP_THROWN : kind, arc, 0, event);
}

static void start(Turn *turn) {
    if (!jump_is_wanted(turn) || !jump_has_ground(turn)) return;
    Player *player = turn->player;
    Body *body = &turn->self->body;
    Vec2 lift = body->contacts.ground_velocity;
    if (is_standing(turn) && body->contacts.on_one_way && holds(turn, BUTTON_DOWN)) {
        body->drops = true;
        player->jump.velocity = greater(0, lift.y);
        player->jump_press_tick = player->grounded_tick = NEVER;
        return;
    }
    if (is_standing(turn)) player->run.carried += lift.x;
    take_off(turn, JUMP_GROUND, turn->tuning->jump.arc, lift.y, "jumped");
}

const Move JUMP_MOVE = {.name = "jump", .start = start};

/* ---- Throws: jumps that a spring or a stomp begins ---- */

void player_throw(Entity *self, World *world, double height) {
    Turn turn = turn_of(self, world);
    if (turn.player->dash.direction.y != 0) dash_cancel(&turn.player->dash, turn.clock);
    if (turn.player->jump.kind == JUMP_THROWN) /* a second throw must not lower the first */
        height = greater(height, jump_rise_left(&turn.player->jump));
    take_off(&turn, JUMP_THROWN, jump_arc_to(&turn.tuning->jump, height), 0, "thrown");
    player_refresh(self);
}

bool player_refresh(Entity *self) {
    Player *player = entity_state(self);
    bool had_used = player->air_jumps_used || player->dash.air_used;
    player->air_jumps_used = player->dash.air_used = 0;
    return had_used;
}

bool player_is_rising(const Entity *self) {
    const Player *player = entity_view(self);
    return player->jump.velocity < 0;
}

bool player_is_thrown_from(const Entity *self, Box box) {
    const Player *player = entity_view(self);
    const Jump *jump = &player->jump;
    Box start = box_shift(body_box(&self->body), vec(0, jump->height - jump_rise_left(jump)));
    return jump->kind == JUMP_THROWN && start.min.y <= box.max.y && box.min.y <= start.max.y;
}
