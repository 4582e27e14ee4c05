/* The player's life: hits, death, and coming back at the checkpoint. */
#include "game/entities/player_state.h"

/* Called in each tick, so that a change of tuning takes effect at once. */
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
                       .hurt_tick = NEVER,
                       .locks = player->locks,
                       .checkpoint = player->checkpoint,
                       .deaths = player->deaths,
                       .belongings = player->belongings};
    self->health = game_tuning(world)->player.health;
    self->body.kind = BODY_CHARACTER;
    fit_body(&self->body, &game_tuning(world)->player);
}

void player_spawn(Entity *self, World *world) {
    self->team = TEAM_PLAYERS;
    self->body.always_in_space = true;
    player_set_checkpoint(self, self->body.position);
    begin_life(self, world);
    player_spawn_moves(self, world);
    for (int i = 0; i < MOVE_COUNT; i++)
        if (text_lists(game_tuning(world)->player.locked, player_move_name(i)))
            player_lock_move(self, player_move_name(i), !game_lasting(world)->abilities[i]);
}

/* With a tether, the first living player other than this one; else NULL. */
static const Entity *partner_of(const Turn *turn) {
    for (int slot = 0; slot < MAX_PLAYERS && turn->tuning->player.tether > 0; slot++) {
        const Entity *other = world_player(turn->world, slot);
        if (other && other != turn->self && !player_is_dead(other)) return other;
    }
    return NULL;
}

static bool is_steering(const World *world, const Entity *player) {
    return world_controls(world, player).stick != 0;
}

static double distance_from_start(const World *world, const Entity *player) {
    return vec_length(vec_sub(player->body.position, object_feet(world->level, world->objects[0])));
}

/* Of two players who are too far apart sideways, one who is steering leads one who is not.
 * Otherwise the leader is the one further from the start, so that a fall does not drag the other
 * down a tower. */
static bool is_left_behind_by(const Turn *turn, const Entity *other) {
    const World *world = turn->world;
    double tether = turn->tuning->player.tether;
    Vec2 apart = vec_sub(other->body.position, turn->self->body.position);
    /* A screen is about half as high as it is wide. */
    if (greater(fabs(apart.x), 2 * fabs(apart.y)) <= tether) return false;
    if (fabs(apart.x) > tether && is_steering(world, other) != is_steering(world, turn->self))
        return is_steering(world, other);
    return distance_from_start(world, other) >= distance_from_start(world, turn->self);
}

/* A player on the ground to whom the tether brings this one; or NULL. */
static const Entity *leader_of(const Turn *turn) {
    for (int slot = 0; slot < MAX_PLAYERS && turn->tuning->player.tether > 0; slot++) {
        const Entity *other = world_player(turn->world, slot);
        if (other && !player_is_dead(other) && other->body.contacts.grounded &&
            is_left_behind_by(turn, other))
            return other;
    }
    return NULL;
}

bool player_live(const Turn *turn) {
    Entity *self = turn->self;
    const Entity *leader = leader_of(turn);
    if (turn->player->life.phase == LIFE_DEAD) {
        const Entity *partner = partner_of(turn);
        self->body.velocity = self->body.moved = vec(0, 0);
        if (!clock_passed(turn->clock, turn->player->life.since,
                          turn->tuning->player.respawn_time) ||
            (partner && !partner->body.contacts.grounded) || world_retry(turn->world))
            return false;
        begin_life(self, turn->world);
        entity_place(turn->world, self,
                     partner ? partner->body.position : turn->player->checkpoint);
        world_emit(turn->world, "respawned", self);
    } else if (leader) {
        jump_stop(&turn->player->jump);
        dash_cancel(&turn->player->dash, turn->clock);
        entity_place(turn->world, self, leader->body.position);
        world_emit(turn->world, "respawned", self);
    }
    fit_body(&self->body, &turn->tuning->player);
    return true;
}

bool player_is_recovering(const Entity *self, const World *world) {
    const Player *player = entity_view(self);
    int since = greater_int(player->hurt_tick, player->deaths ? player->life.since : NEVER);
    return !clock_passed(world_clock(world), since, game_tuning(world)->player.safe_time);
}

void player_respawn(Entity *self, World *world) {
    Player *player = entity_state(self);
    player->deaths++;
    begin_life(self, world);
    entity_place(world, self, player->checkpoint);
}

Belongings *player_belongings(Entity *self) {
    Player *player = entity_state(self);
    return &player->belongings;
}

int player_deaths(const Entity *self) {
    const Player *player = entity_view(self);
    return player->deaths;
}

void player_kill(Entity *self, World *world) {
    Player *player = entity_state(self);
    if (player->life.phase == LIFE_DEAD || world->state.complete) return;
    timer_enter(&player->life, LIFE_DEAD, world_clock(world));
    player->deaths++;
    self->health = 0;
    self->body.kind = BODY_NONE;
    physics_release(&world->physics, self->body.id);
    world_emit(world, "died", self);
}

static void stop_moving(Player *player, Clock clock) {
    player->run = (Run){0};
    player->jump_press_tick = NEVER;
    jump_stop(&player->jump);
    dash_cancel(&player->dash, clock);
}

void player_arrive(Entity *self, World *world, const Entity *before, bool keeps_speed) {
    Player *player = entity_state(self);
    player->deaths = player_deaths(before);
    player->melee = (Melee){0}; /* its kind and its targets were cleared, as FIELD_IDENTITY */
    if (!keeps_speed) stop_moving(player, world_clock(world));
}

void player_hit(Entity *self, World *world, const Hit *hit) {
    Player *player = entity_state(self);
    self->health -= hit->damage;
    if (self->health <= 0) {
        player_kill(self, world);
        return;
    }
    player->hurt_tick = world->state.tick;
    self->intangible = player_is_recovering(self, world);
    world_emit(world, "hurt", self);
    if (hit->knockback == 0) return;

    stop_moving(player, world_clock(world));
    int side = hit->direction.x != 0 ? sign_of(hit->direction.x) : -self->side;
    knockback_begin(&player->knockback, &game_tuning(world)->knockback, vec(side, 0),
                    hit->knockback);
}

void player_set_checkpoint(Entity *self, Vec2 feet) {
    Player *player = entity_state(self);
    player->checkpoint = feet;
}
