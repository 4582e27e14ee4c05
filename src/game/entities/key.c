/* A key floats after the player who took it, through deaths too, until a door uses it up. If that
 * player leaves the game, the key goes to another. One that is taken to another room is counted in
 * Lasting.keys instead, unless a door of this room names it. */
#include "game/entities/key.h"

typedef struct Key {
    bool taken;
    Handle holder;
} Key;

static const Field FIELDS[] = {
    {FIELD(Key, taken), .flags = FIELD_PROGRESS | FIELD_LASTING},
    {FIELD_GROUP(Key, holder, HANDLE_FIELDS)},
    {0},
};

static const Vec2 BEHIND = {-12, -12};
static const double LAG_SECONDS = 0.15;

bool key_is_held_by(const Entity *key, const Entity *player) {
    const Key *state = entity_view(key);
    return state->holder.generation == player->handle.generation;
}

bool key_is_named(const World *world, const Entity *key) {
    for (const Entity *entity = world->entities + MAX_PLAYERS;
         entity < world->entities + world->first_spare; entity++) {
        const Door *door = entity_view(entity);
        if (entity_type(world, entity) == &DOOR_TYPE && door->opener &&
            world_placed(world, door->opener) == key)
            return true;
    }
    return false;
}

static void touch(Entity *self, World *world, Entity *player) {
    Key *key = entity_state(self);
    if (world_entity(world, key->holder)) return;
    *key = (Key){true, player->handle};
    entity_leave_zone(world, self); /* or a respawn far away would leave it behind, asleep */
    world_emit(world, "key_taken", self);
}

/* Gives the key to another player if its holder has left. The key may be over a pit or inside a
 * wall, so it cannot wait there to be picked up. */
static void pass_on(Key *key, const World *world) {
    for (int slot = 0; slot < MAX_PLAYERS && !world_entity(world, key->holder); slot++)
        if (world_player(world, slot)) key->holder = world_player(world, slot)->handle;
}

static void react(Entity *self, World *world) {
    Key *key = entity_state(self);
    if (key->taken) pass_on(key, world);
    const Entity *holder = world_entity(world, key->holder);
    Body *body = &self->body;
    body->moved = vec(0, 0);
    if (!holder) return;
    Vec2 goal = vec_add(holder->body.position, vec(BEHIND.x * holder->side, BEHIND.y));
    body->moved =
        vec_scale(vec_sub(goal, body->position), clock_dt(world_clock(world)) / LAG_SECONDS);
    body->position = vec_add(body->position, body->moved);
}

static void leave(Entity *self, World *world) {
    const Key *key = entity_state(self);
    Lasting *lasting = world_lasting(world);
    if (!key->taken || key_is_named(world, self)) return;
    lasting->keys++;
    entity_remove(self);
}

/* It has no holder now, so `react` gives it one, and it must be awake for that. */
static void restore(Entity *self, World *world) { entity_leave_zone(world, self); }

const EntityType KEY_TYPE = {
    .name = "key",
    STATE(Key, FIELDS),
    .size = {10, 12},
    .is_collectable = true,
    .lasts = true,
    .sheet = "key",
    .layer = LAYER_PROPS,
    .react = react,
    .touch = touch,
    .leave = leave,
    .restore = restore,
};
