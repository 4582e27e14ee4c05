/* Which of the player's moves runs when. A new move goes here. */
#include "game/entities/player_state.h"
#include "physics/character.h"

/* A jump or a spring takes it off the ground before the body has moved. */
static bool is_standing(const Turn *turn) {
    return turn->self->body.contacts.grounded && turn->player->jump.velocity >= 0;
}

/* Without this, holding towards the wall would undo a wall jump before it was seen. */
static void lock_steering(Turn *turn) {
    const Player *player = turn->player;
    if (turn->controls.stick * player->wall_jump_side > 0 &&
        !clock_passed(turn->clock, player->wall_jump_tick, turn->tuning->wall_jump.lock_time))
        turn->controls.stick = 0;
}

static void face(const Turn *turn) {
    Entity *self = turn->self;
    if (holds(turn, BUTTON_STRAFE)) return;
    Vec2 aim =
        vec(sign_of(turn->controls.stick), holds(turn, BUTTON_DOWN) - holds(turn, BUTTON_UP));
    if (aim.x != 0) self->side = (int)aim.x;
    static const int COUNTS[] = {
        [AIM_2_WAYS] = 2, [AIM_4_WAYS] = 4, [AIM_6_WAYS] = 6, [AIM_8_WAYS] = 8};
    int directions = COUNTS[turn->tuning->player.directions];
    self->facing =
        aim.y == 0 ? facing_of_side(self->side) : facing_closest(aim, directions, self->facing);
}

static DashStep dash(const Turn *turn) {
    Player *player = turn->player;
    const RunTuning *run = &turn->tuning->run;
    unsigned pressed = turn->controls.pressed;
    DashControls controls = {
        .press = pressed & BUTTON_DASH_LEFT    ? DASH_PRESS_LEFT
                 : pressed & BUTTON_DASH_RIGHT ? DASH_PRESS_RIGHT
                 : pressed & BUTTON_DASH       ? DASH_PRESS
                                               : DASH_NO_PRESS,
        .left = holds(turn, BUTTON_LEFT),
        .right = holds(turn, BUTTON_RIGHT),
        .up = holds(turn, BUTTON_UP),
        .down = holds(turn, BUTTON_DOWN),
        .side = turn->self->side,
        .grounded = is_standing(turn),
        .velocity = {run_velocity(&player->run, run), player->jump.velocity},
        .run_speed = run->speed * fabs(turn->controls.stick),
        .top_run_speed = run->speed,
    };
    DashStep step = dash_step(&player->dash, &turn->tuning->dash, &controls, turn->clock);
    if (step.began) world_emit(turn->world, "dashed", turn->self);
    if (step.moving && player->dash.direction.y < 0) player->grounded_tick = NEVER;
    return step;
}

static void take_off(const Turn *turn, JumpKind kind, Arc arc, double boost, const char *event) {
    Player *player = turn->player;
    jump_launch(&player->jump, kind, arc, boost, turn->clock);
    player->jump_press_tick = player->grounded_tick = NEVER;
    player->dash.hovers = false;
    world_emit(turn->world, event, turn->self);
}

static void jump_from_ground(const Turn *turn) {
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

/* A jump in mid-air replaces the rise that is under way. If letting go early could end it below
 * that rise's apex, it counts as a throw, which always goes to its full height. */
static void take_off_in_air(const Turn *turn, JumpKind kind, Arc arc, const char *event) {
    const JumpTuning *tuning = &turn->tuning->jump;
    bool tap_is_lower = jump_distance_to_apex(&turn->player->jump, tuning) > tuning->min_height;
    take_off(turn, tap_is_lower ? JUMP_THROWN : kind, arc, 0, event);
}

static void jump_from_wall(Turn *turn, int wall_side) {
    Player *player = turn->player;
    player->run = (Run){.carried = -wall_side * turn->tuning->wall_jump.push_speed};
    player->wall_jump_tick = turn->clock.tick;
    player->wall_jump_side = wall_side;
    if (!holds(turn, BUTTON_STRAFE)) turn->self->side = -wall_side;
    lock_steering(turn);
    take_off_in_air(turn, JUMP_WALL, turn->tuning->wall_jump.arc, "wall_jumped");
}

static int wall_beside(const Turn *turn, double reach) {
    if (!turn->tuning->wall.enabled) return 0;
    int first_side = turn->controls.stick != 0 ? sign_of(turn->controls.stick) : turn->self->side;
    return character_wall_beside(&turn->world->physics.scene, &turn->self->body, first_side, reach);
}

/* A press waits in the buffer until one of the jumps is possible. It also waits for the ground if
 * that is about to arrive, and for a throw that would go higher than the jump. */
static void try_to_jump(Turn *turn, bool is_dashing) {
    Player *player = turn->player;
    const GameTuning *tuning = turn->tuning;
    if (!clock_within(turn->clock, player->jump_press_tick, tuning->jump.buffer_time)) return;
    if (is_dashing && player->dash.direction.y != 0) return;
    if (clock_within(turn->clock, player->grounded_tick, tuning->jump.coyote_time)) {
        jump_from_ground(turn);
        return;
    }
    int wall_side = wall_beside(turn, tuning->wall.reach);
    bool is_possible = wall_side ? !is_dashing : player->air_jumps_used < tuning->air_jump.count;
    Arc arc = wall_side ? tuning->wall_jump.arc : tuning->air_jump.arc;
    bool would_lower_apex = jump_distance_to_apex(&player->jump, &tuning->jump) > arc.height;
    if (!is_possible || would_lower_apex || player_lands_within_buffer(turn)) return;
    if (wall_side) {
        jump_from_wall(turn, wall_side);
    } else {
        player->air_jumps_used++;
        take_off_in_air(turn, JUMP_AIR, arc, "air_jumped");
    }
}

static double move_across(const Turn *turn, const DashStep *dashing) {
    Player *player = turn->player;
    const RunTuning *run = &turn->tuning->run;
    int wall = turn->self->body.contacts.wall;
    if (wall) run_meet_wall(&player->run, wall, turn->controls.stick);
    if (!dashing->moving)
        return run_step(&player->run, run, turn->controls.stick, is_standing(turn),
                        clock_dt(turn->clock));
    double exit_speed = dashing->finished ? player->dash.burst.exit_speed : 0;
    run_resume(&player->run, run, exit_speed * player->dash.direction.x, turn->controls.stick);
    return dashing->distance.x;
}

static double move_down(const Turn *turn, const DashStep *dashing) {
    const double touching = 0.25;
    Player *player = turn->player;
    const GameTuning *tuning = turn->tuning;
    player->sliding = false;
    if (dashing->moving && player->dash.hovers) {
        jump_stop(&player->jump);
        return dashing->distance.y;
    }
    if (is_standing(turn) && !turn->self->body.drops) return 0;

    if (!holds(turn, BUTTON_JUMP)) jump_cut(&player->jump, &tuning->jump, turn->clock);
    int pushing = sign_of(turn->controls.stick);
    player->sliding =
        pushing && player->jump.velocity >= 0 && wall_beside(turn, touching) == pushing;
    double top_speed = tuning->jump.max_fall_speed;
    if (player->sliding) top_speed = lesser(top_speed, tuning->wall.slide_speed);
    return jump_step(&player->jump, &tuning->jump, top_speed, clock_dt(turn->clock));
}

void player_move(Turn *turn) {
    Player *player = turn->player;
    if (turn->controls.pressed & BUTTON_JUMP) player->jump_press_tick = turn->clock.tick;
    if (is_standing(turn)) {
        player->grounded_tick = turn->clock.tick;
        player->air_jumps_used = 0;
    }
    lock_steering(turn);
    face(turn);
    Vec2 thrown;
    bool is_knocked_back = knockback_step(&player->knockback, turn->clock, &thrown);
    DashStep dashing = is_knocked_back ? (DashStep){0} : dash(turn);
    try_to_jump(turn, dashing.moving);
    double across = is_knocked_back ? thrown.x : move_across(turn, &dashing);
    turn->self->body.drive = vec_scale(vec(across, move_down(turn, &dashing)), turn->clock.rate);
    player->dodging = dashing.moving;
}

void player_feel_contacts(const Turn *turn) {
    Player *player = turn->player;
    const Body *body = &turn->self->body;
    const Contacts *contacts = &body->contacts;
    double *carried = &player->run.carried, lift = contacts->ground_velocity.x;
    *carried += contacts->shove.x;
    player->jump.velocity += contacts->shove.y;

    bool was_standing = player->grounded_tick == turn->clock.tick || body->drops;
    if (was_standing && !contacts->grounded) *carried += lift;
    if (contacts->landing_speed > 0) {
        *carried -= between_zero_and(*carried, lift); /* the lift has it now */
        world_emit(turn->world, "landed", turn->self);
    }
    if (contacts->grounded || (contacts->ceiling && player->jump.velocity < 0))
        jump_stop(&player->jump);
}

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

Vec2 player_dash_velocity(const Entity *self) {
    const Player *player = entity_view(self);
    const Vec2 way = player->dash.direction;
    return vec_scale(way,
                     player->dodging && !player_is_dead(self) ? vec_dot(way, self->body.drive) : 0);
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
