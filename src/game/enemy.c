#include "game/enemy.h"
#include "game/bowling.h"

const Field ENEMY_STATE_FIELDS[] = {
    {FIELD(Enemy, flies)},
    {FIELD(Enemy, is_unshakable)},
    {FIELD(Enemy, is_bowled), .flags = FIELD_OMIT_ZERO},
    {FIELD(Enemy, hurt_tick)},
    {FIELD(Enemy, died_tick)},
    {FIELD_GROUP(Enemy, jump, JUMP_FIELDS), .flags = FIELD_UNSEEN},
    {FIELD_GROUP(Enemy, knockback, KNOCKBACK_FIELDS), .flags = FIELD_UNSEEN},
    {0},
};

static const AnimatorState ANIMATOR_STATES[] = {
    {.name = "dead", .flags = ENEMY_DEAD, .otherwise = {"hurt"}},
    {.name = "hurt", .flags = ENEMY_HURT},
    {.name = "sleep", .flags = ENEMY_ASLEEP},
    {.name = "aim", .flags = ENEMY_AIMING},
    {.name = "fire", .flags = ENEMY_FIRING, .otherwise = {"aim"}},
    {.name = "dodge", .flags = ENEMY_DASHING, .otherwise = {"walk"}},
    {.name = "walk", .min_move = ANIMATOR_IDLE_BELOW, .otherwise = {"run"}},
    {.name = "idle"},
};

const AnimatorTable ENEMY_ANIMATOR = {ANIMATOR_STATES, .directions = 8};

static const double DYING_SECONDS = 0.4;
static const double STEP_HEIGHT = 3; /* px */
/* A stomp starts above this fraction of the enemy's height. */
static const double STOMP_DEPTH = 0.5;
static const int STOMP_DAMAGE = 2;

void enemy_spawn(Entity *self, World *world) {
    Enemy *enemy = entity_state(self);
    enemy->hurt_tick = enemy->died_tick = NEVER;
    self->health = enemy->max_health;
    self->team = TEAM_ENEMIES;
    self->body.kind = BODY_CHARACTER;
    self->body.ledge_reach = STEP_HEIGHT;
}

static bool is_stunned(const Entity *self, const World *world) {
    const Enemy *enemy = entity_view(self);
    return !enemy->is_unshakable &&
           clock_within(world_clock(world), enemy->hurt_tick, game_tuning(world)->enemy.hurt_time);
}

bool enemy_is_standing(const Entity *self) {
    const Enemy *enemy = entity_view(self);
    return self->body.contacts.grounded && enemy->jump.velocity >= 0;
}

void enemy_jump(Entity *self, const World *world, double height) {
    Enemy *enemy = entity_state(self);
    jump_launch(&enemy->jump, JUMP_GROUND, jump_arc_to(&game_tuning(world)->jump, height), 0,
                world_clock(world));
}

void enemy_walk(Entity *self, const World *world, double velocity) {
    Enemy *enemy = entity_state(self);
    self->body.drive.x = world_slip(world, &self->body, velocity, game_tuning(world)->run.speed);
    self->animator.move = fabs(velocity);
    if (enemy_is_standing(self)) return;
    const JumpTuning *fall = &game_tuning(world)->jump;
    Clock clock = world_clock(world);
    self->body.drive.y =
        jump_step(&enemy->jump, fall, fall->max_fall_speed, clock_dt(clock)) * clock.rate;
}

bool enemy_reel(Entity *self, World *world) {
    Enemy *enemy = entity_state(self);
    Clock clock = world_clock(world);
    Vec2 thrown = vec(0, 0);
    bool is_thrown = knockback_step(&enemy->knockback, clock, &thrown);
    bowling_step(self, world, thrown);
    self->animator.flags = self->health <= 0 ? ENEMY_DEAD : 0;
    if (self->health > 0 && !is_thrown && !is_stunned(self, world)) return false;

    self->animator.flags |= ENEMY_HURT;
    if (enemy->flies) self->body.drive = vec_scale(thrown, clock.rate);
    else enemy_walk(self, world, thrown.x * clock.rate);
    if (self->health <= 0 && clock_passed(clock, enemy->died_tick, DYING_SECONDS)) {
        world_emit(world, "defeated", self);
        entity_remove(self);
    }
    return true;
}

bool enemy_is_blocked(const Entity *self, World *world, double step) {
    const Body *body = &self->body;
    return body->contacts.wall == self->side ||
           (body->contacts.grounded &&
            !character_has_ground_ahead(&world->physics.scene, body, self->side * step));
}

void enemy_face(Entity *self, int side) {
    if (side) self->side = side;
    self->facing = facing_of_side(self->side);
}

const Entity *enemy_sees(const Entity *self, World *world, double range) {
    Vec2 eye = body_centre(&self->body);
    const Entity *player = player_nearest(world, eye, range);
    return player && flight_is_clear(&world->physics.scene, eye, body_centre(&player->body))
               ? player
               : NULL;
}

static void die(Entity *self, World *world) {
    Enemy *enemy = entity_state(self);
    enemy->died_tick = world->state.tick;
    self->health = 0;
    self->intangible = true;
    world_emit(world, "enemy_died", self);
}

void enemy_react(Entity *self, World *world) {
    Enemy *enemy = entity_state(self);
    const Contacts *contacts = &self->body.contacts;
    if (contacts->grounded || (contacts->ceiling && enemy->jump.velocity < 0))
        jump_stop(&enemy->jump);
    else enemy->jump.velocity += contacts->shove.y; /* from a joint or a loose body */
    if (self->health > 0 && entity_is_lost(world, self)) die(self, world);
}

void enemy_hit(Entity *self, World *world, const Hit *hit) {
    Enemy *enemy = entity_state(self);
    if (!bowling_take_hit(self, world, hit)) return;
    enemy->hurt_tick = world->state.tick;
    self->health -= hit->damage;
    if (self->health <= 0) die(self, world);
    else world_emit(world, "enemy_hurt", self);
    if (enemy->is_unshakable) return;
    Vec2 way = enemy->flies ? hit->direction : vec(sign_of(hit->direction.x), 0);
    knockback_begin(&enemy->knockback, &game_tuning(world)->knockback, way, hit->knockback);
}

static Hit make_hit(const Entity *from, const Entity *to, int damage, double knockback) {
    return (Hit){.shot.owner = from->handle,
                 .target = to->handle,
                 .point = box_nearest(body_box(&to->body), body_centre(&from->body)),
                 .direction = enemy_way_to(from, to),
                 .damage = damage,
                 .knockback = knockback};
}

/* Whether the player's feet were above the enemy's middle when this tick began. */
static bool came_from_above(const Entity *self, const Entity *player) {
    double sinking = player->body.moved.y - self->body.moved.y;
    double depth_before = player->body.position.y - body_box(&self->body).min.y - sinking;
    return depth_before <= self->body.size.y * STOMP_DEPTH;
}

static bool is_stomped_by(const Entity *self, const Entity *player) {
    return self->health > 0 && came_from_above(self, player) && player->body.moved.y > 0 &&
           !player_is_rising(player);
}

/* Enemies get their `touch` calls one after another, so the one that is stomped in this tick may
 * not have had its call yet. */
static bool is_about_to_stomp(World *world, const Entity *player) {
    for (int i = 0; i < world->awake_count; i++) {
        const Entity *other = world->awake[i];
        if (entity_type(world, other)->touch == enemy_touch_or_be_stomped &&
            is_stomped_by(other, player) && entity_is_touched(world, other, player))
            return true;
    }
    return false;
}

void enemy_touch(Entity *self, World *world, Entity *player) {
    const Enemy *enemy = entity_state(self);
    if (self->health <= 0 || enemy->damage == 0 || is_stunned(self, world) || player->intangible)
        return;
    /* A stomp on one enemy of a crowd keeps the player safe from those that stand with it. */
    if (player_is_thrown_from(player, body_box(&self->body)) || is_about_to_stomp(world, player))
        return;
    Hit hit = make_hit(self, player, enemy->damage, 1);
    hit_apply(world, &hit);
}

void enemy_touch_or_be_stomped(Entity *self, World *world, Entity *player) {
    if (is_stomped_by(self, player)) {
        Hit hit = make_hit(player, self, STOMP_DAMAGE, 0);
        hit_apply(world, &hit);
        player_throw(player, world, game_tuning(world)->enemy.stomp_height);
        world_emit(world, "stomped", self);
    } else if (!came_from_above(self, player) || !player_is_rising(player)) {
        enemy_touch(self, world, player);
    }
}
