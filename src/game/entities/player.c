/* The player: which move runs when. The moves themselves are in motion/. */
#include "game/entities/player.h"

#include "physics/character.h"

typedef enum { LIFE_ALIVE, LIFE_DEAD } Life;

typedef struct Player {
    Timer life;
    Run run;
    Jump jump;
    Dash dash;
    int grounded_tick, jump_press_tick, wall_jump_tick, fired_tick, hurt_tick;
    int wall_jump_side; /* where the wall was */
    int air_jumps_used;
    bool sliding;
    Vec2 checkpoint;
    int deaths;
} Player;

static const char *const LIFE_NAMES[] = {"alive", "dead", NULL};

static const Field FIELDS[] = {
    {FIELD_AS("life", Player, life.phase), .choices = LIFE_NAMES},
    {FIELD_AS("life_since", Player, life.since)},
    {FIELD_GROUP(Player, run, RUN_FIELDS)},
    {FIELD_GROUP(Player, jump, JUMP_FIELDS)},
    {FIELD_GROUP(Player, dash, DASH_FIELDS)},
    {FIELD(Player, grounded_tick)},
    {FIELD(Player, jump_press_tick)},
    {FIELD(Player, wall_jump_tick)},
    {FIELD(Player, fired_tick)},
    {FIELD(Player, hurt_tick)},
    {FIELD(Player, wall_jump_side)},
    {FIELD(Player, air_jumps_used)},
    {FIELD(Player, sliding)},
    {FIELD(Player, checkpoint), .flags = FIELD_PROGRESS},
    {FIELD(Player, deaths)},
    {0},
};

enum { IS_DEAD = 1, IS_HURT = 2, IS_DODGING = 4, IS_SLIDING = 8, IS_RISING = 16, IS_AIRBORNE = 32 };

static const AnimatorState ANIMATOR_STATES[] = {
    {.name = "dead", .flags = IS_DEAD, .otherwise = {"death", "die", "hurt"}},
    {.name = "hurt", .flags = IS_HURT, .otherwise = {"hit", "fall", "jump"}},
    {.name = "dodge",
     .flags = IS_DODGING,
     .by_heading = true,
     .otherwise = {"dash", "roll", "run", "walk"}},
    {.name = "wall", .flags = IS_SLIDING, .otherwise = {"wall_slide", "fall", "jump"}},
    {.name = "jump", .flags = IS_RISING, .otherwise = {"fall", "run", "walk"}},
    {.name = "fall", .flags = IS_AIRBORNE, .otherwise = {"jump", "run", "walk"}},
    {.name = "walk", .min_move = ANIMATOR_IDLE_BELOW, .otherwise = {"run"}},
    {.name = "idle", .otherwise = {"stand"}},
};

static const AnimatorTable ANIMATOR = {ANIMATOR_STATES, .directions = 8};

/* What every step of the player's tick needs. */
typedef struct Turn {
    Entity *self;
    Player *player;
    World *world;
    const GameTuning *tuning;
    Controls controls;
    Clock clock;
} Turn;

static Turn turn_of(Entity *self, World *world) {
    Controls controls = world->state.complete ? (Controls){0} : world_controls(world, self);
    return (Turn){self,     entity_state(self), world, game_tuning(world),
                  controls, world_clock(world)};
}

static bool holds(const Turn *turn, unsigned button) { return turn->controls.held & button; }

/* A jump or a spring takes it off the ground before the body has moved. */
static bool is_standing(const Turn *turn) {
    return turn->self->body.contacts.grounded && turn->player->jump.velocity >= 0;
}

/* ---- Life ---- */

/* Each tick, so that a change of tuning takes effect at once. */
static void fit_body(Body *body, const PlayerTuning *tuning) {
    body->size = vec(tuning->width, tuning->height);
    body->ledge_reach = tuning->ledge_correction;
    body->corner_reach = tuning->corner_correction;
}

static void begin_life(Entity *self, const World *world) {
    Player *player = entity_state(self);
    *player = (Player){.life = {LIFE_ALIVE, world->state.tick},
                       .grounded_tick = NEVER,
                       .jump_press_tick = NEVER,
                       .wall_jump_tick = NEVER,
                       .fired_tick = NEVER,
                       .hurt_tick = NEVER,
                       .checkpoint = player->checkpoint,
                       .deaths = player->deaths};
    self->health = game_tuning(world)->player.health;
    self->body.kind = BODY_CHARACTER;
    fit_body(&self->body, &game_tuning(world)->player);
}

static void spawn(Entity *self, World *world) {
    self->team = TEAM_PLAYERS;
    self->body.always_in_space = true;
    player_set_checkpoint(self, self->body.position);
    begin_life(self, world);
}

static void respawn(const Turn *turn) {
    begin_life(turn->self, turn->world);
    entity_place(turn->world, turn->self, turn->player->checkpoint);
    world_emit(turn->world, "respawned", turn->self);
}

void player_kill(Entity *self, World *world) {
    Player *player = entity_state(self);
    if (player->life.phase == LIFE_DEAD || world->state.complete) return;
    timer_enter(&player->life, LIFE_DEAD, world_clock(world));
    player->deaths++;
    self->health = 0;
    self->body.kind = BODY_NONE;
    self->animator.flags = IS_DEAD;
    physics_release(&world->physics, self->body.id);
    world_emit(world, "died", self);
}

static void hit(Entity *self, World *world, const Hit *blow) {
    Turn turn = turn_of(self, world);
    if (!clock_passed(turn.clock, turn.player->hurt_tick, turn.tuning->player.hurt_time)) return;
    turn.player->hurt_tick = turn.clock.tick;
    self->health -= blow->damage;
    if (self->health <= 0) player_kill(self, world);
    else world_emit(world, "hurt", self);
}

/* ---- Moving ---- */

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

static void jump_from_wall(Turn *turn, int wall_side) {
    Player *player = turn->player;
    player->run = (Run){.carried = -wall_side * turn->tuning->wall_jump.push_speed};
    player->wall_jump_tick = turn->clock.tick;
    player->wall_jump_side = wall_side;
    if (!holds(turn, BUTTON_STRAFE)) turn->self->side = -wall_side;
    lock_steering(turn);
    take_off(turn, JUMP_WALL, turn->tuning->wall_jump.arc, 0, "wall_jumped");
}

static int wall_beside(const Turn *turn, double reach) {
    if (!turn->tuning->wall.enabled) return 0;
    int first_side = turn->controls.stick != 0 ? sign_of(turn->controls.stick) : turn->self->side;
    return character_wall_beside(&turn->world->physics.scene, &turn->self->body, first_side, reach);
}

/* A press waits in the buffer until one of the jumps is possible. */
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
    bool would_cut_throw_short = player->jump.kind == JUMP_THROWN &&
                                 jump_rise_left(&player->jump) > tuning->air_jump.arc.height;
    if (would_cut_throw_short || (wall_side && is_dashing)) return;
    if (wall_side) {
        jump_from_wall(turn, wall_side);
    } else if (player->air_jumps_used < tuning->air_jump.count) {
        player->air_jumps_used++;
        take_off(turn, JUMP_AIR, tuning->air_jump.arc, 0, "air_jumped");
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

static void think(Entity *self, World *world) {
    Turn turn = turn_of(self, world);
    Player *player = turn.player;
    if (player->life.phase == LIFE_DEAD) {
        self->body.velocity = self->body.moved = vec(0, 0);
        if (!clock_passed(turn.clock, player->life.since, turn.tuning->player.respawn_time)) return;
        respawn(&turn);
    }
    fit_body(&self->body, &turn.tuning->player);
    if (turn.controls.pressed & BUTTON_JUMP) player->jump_press_tick = turn.clock.tick;
    if (is_standing(&turn)) {
        player->grounded_tick = turn.clock.tick;
        player->air_jumps_used = 0;
    }
    lock_steering(&turn);
    face(&turn);
    DashStep dashing = dash(&turn);
    try_to_jump(&turn, dashing.moving);
    double across = move_across(&turn, &dashing), down = move_down(&turn, &dashing);
    self->body.drive = vec_scale(vec(across, down), turn.clock.rate);
    self->animator.flags = dashing.moving ? IS_DODGING : 0;
}

/* ---- After the move ---- */

static void feel_contacts(const Turn *turn) {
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

static void shoot(const Turn *turn) {
    Entity *self = turn->self;
    const GunTuning *gun = &turn->tuning->gun;
    if (!holds(turn, BUTTON_FIRE) ||
        !clock_passed(turn->clock, turn->player->fired_tick, gun->interval))
        return;
    turn->player->fired_tick = turn->clock.tick;
    if (projectiles_launch(turn->world, self, &gun->shot, body_centre(&self->body),
                           facing_vector(self->facing)))
        world_emit(turn->world, "fired", self);
}

static void animate(const Turn *turn) {
    const Player *player = turn->player;
    const RunTuning *run = &turn->tuning->run;
    Animator *animator = &turn->self->animator;
    animator->move = fabs(ease_value(run->ease, player->run.ratio) * player->run.throttle);
    animator->heading = player->dash.direction;
    if (!clock_passed(turn->clock, player->hurt_tick, turn->tuning->player.hurt_time))
        animator->flags |= IS_HURT;
    if (turn->self->body.contacts.grounded) return;
    animator->flags |= IS_AIRBORNE | (player->sliding ? IS_SLIDING : 0U) |
                       (player->jump.velocity < 0 ? IS_RISING : 0U);
}

static void react(Entity *self, World *world) {
    Turn turn = turn_of(self, world);
    if (turn.player->life.phase == LIFE_DEAD) return;
    feel_contacts(&turn);
    shoot(&turn);
    animate(&turn);
    bool fell_out = body_box(&self->body).min.y > level_bounds(world->level).max.y;
    if (fell_out || self->body.contacts.hazard || self->body.contacts.crushed)
        player_kill(self, world);
}

void player_throw(Entity *self, World *world, double height) {
    Turn turn = turn_of(self, world);
    if (turn.player->dash.direction.y != 0) dash_cancel(&turn.player->dash, turn.clock);
    take_off(&turn, JUMP_THROWN, jump_arc_to(&turn.tuning->jump, height), 0, "thrown");
    turn.player->air_jumps_used = turn.player->dash.air_used = 0;
}

bool player_is_rising(const Entity *self) {
    const Player *player = entity_view(self);
    return player->jump.velocity < 0;
}

void player_set_checkpoint(Entity *self, Vec2 feet) {
    Player *player = entity_state(self);
    player->checkpoint = feet;
}

const EntityType PLAYER_TYPE = {
    .name = "player",
    STATE(Player, FIELDS),
    .sheet = "hero",
    .animator = &ANIMATOR,
    .layer = LAYER_PLAYERS,
    .spawn = spawn,
    .think = think,
    .react = react,
    .hit = hit,
};
