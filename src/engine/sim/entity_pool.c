#include "sim/entity_pool.h"

#include "physics/character.h"

static bool is_placed(const World *world, int index) {
    return index >= MAX_PLAYERS && index < world->first_spare;
}

void entity_pool_mark(World *world, int index) {
    const Entity *entity = &world->entities[index];
    bitset_put(&world->roaming, index, entity->alive && entity->zone == NO_ZONE);
    bitset_put(&world->changed, index, entity->alive || is_placed(world, index));
}

/* The number of an entity's random stream. It comes from the player's slot, the object's id, or the
 * order of spawning, so that adding an object to the level changes no other entity's stream. */
static int stream_of(const World *world, int index) {
    if (index < MAX_PLAYERS) return -1 - index;
    if (is_placed(world, index))
        return world->objects[index]->id ? world->objects[index]->id : index;
    int placed = world->first_spare - MAX_PLAYERS;
    return -MAX_PLAYERS - (world->state.generations - placed);
}

Entity *entity_pool_init_slot(World *world, int index, int type_index, Vec2 feet) {
    const EntityType *type = world->game->types[type_index];
    Entity *entity = &world->entities[index];
    memset(entity, 0, offsetof(Entity, state) + type->state_size);
    entity->handle = (Handle){index, ++world->state.generations};
    entity->alive = true;
    entity->type = type_index;
    entity->zone = NO_ZONE;
    entity->facing = FACING_EAST;
    entity->side = 1;
    entity->body = (Body){
        .id = index, .position = feet, .size = type->size, .mass = 1, .contacts.ground = NO_BODY};
    entity->random = random_stream(world->state.seed, (uint32_t)stream_of(world, index));
    fields_reset(type->fields, entity->state);
    return entity;
}

void entity_pool_spawn(World *world, Entity *entity) {
    const EntityType *type = entity_type(world, entity);
    if (type->spawn) type->spawn(entity, world);
    entity->body.goal = entity->body.position;
    if (type->animator)
        animator_follow(&entity->animator, type->animator, entity->facing, entity->side,
                        world->state.tick);
    entity_pool_mark(world, entity->handle.index);
}

Entity *world_spawn(World *world, const EntityType *type, Vec2 feet) {
    int index = world->first_spare, type_index = game_type_named(world->game, type->name);
    while (index < world->capacity && world->entities[index].alive) index++;
    if (index == world->capacity || type_index < 0 ||
        text_lists(world_tuning_of(&world->tuning)->without, type->name))
        return NULL;
    Entity *entity = entity_pool_init_slot(world, index, type_index, feet);
    entity_pool_spawn(world, entity);
    return entity;
}

void entity_pool_release(World *world, Entity *entity) {
    entity->alive = entity->doomed = false;
    physics_remove_body(&world->physics, &entity->body);
    entity_pool_mark(world, entity->handle.index);
}

void entity_place(World *world, Entity *entity, Vec2 feet) {
    entity->body.position = feet;
    character_settle(&world->physics.scene, &entity->body);
}

static void wake_zones(World *world) {
    double distance = world_tuning_of(&world->tuning)->wake_distance;
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        const Entity *player = world_player(world, slot);
        if (player)
            zones_add_near(&world->zones, box_grow(body_box(&player->body), distance),
                           &world->waking);
    }
}

static bool runs_every_tick(const EntityType *type) {
    return type->think || type->react || type->touch || type->animator;
}

void entity_pool_list_awake(World *world, const Bitset *simulated) {
    Bitset *waking = &world->waking;
    bitset_copy(waking, &world->roaming);
    if (world->zones.list.count) wake_zones(world);

    int count = 0, active = 0;
    for (int i = bitset_next(waking, 0); i >= 0; i = bitset_next(waking, i + 1)) {
        Entity *entity = &world->entities[i];
        if (!entity->alive) continue;
        bitset_put(&world->changed, i, true);
        entity->body.posed = simulated && !bitset_has(simulated, i);
        world->awake[count] = entity;
        world->awake_bodies[count++] = &entity->body;
        if (!body_is_asleep(&entity->body) || runs_every_tick(entity_type(world, entity)))
            world->active[active++] = entity;
    }
    world->awake_count = count;
    world->active_count = active;
    for (uint64_t balls = world->projectiles.balls_in_use; balls; balls &= balls - 1)
        world->awake_bodies[count++] = &world->projectiles.balls[__builtin_ctzll(balls)];
    collision_rebuild(&world->physics.scene, world->awake_bodies, count);
}
