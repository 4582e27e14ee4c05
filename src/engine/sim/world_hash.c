/* One number for a world's state, by the field tables, so that padding is left out. */
#include "sim/snapshot.h"

static uint64_t hash_list(uint64_t hash, const Field *fields, const void *items, int count,
                          size_t size) {
    for (int i = 0; i < count; i++)
        hash = fields_hash(hash, fields, (const char *)items + (size_t)i * size, 0);
    return hash_int(hash, count);
}

uint64_t world_hash_lasting(const World *world, unsigned without) {
    return fields_hash_changes(world->game->lasting_fields, world->lasting, world->new_lasting,
                               without);
}

static uint64_t hash_without(const World *world, unsigned without) {
    const Constraints *links = &world->physics.links;
    uint64_t hash = fields_hash(0, WORLD_FIELDS, &world->state, without);
    uint64_t lasting = world_hash_lasting(world, without);
    if (lasting) hash = hash_bits(hash, lasting);
    for (int i = 0; i < world->capacity; i++) {
        const Entity *entity = &world->entities[i];
        if (!entity->alive) continue;
        if (i < MAX_PLAYERS)
            hash = hash_int(hash_int(hash, world->state.inputs[i].buttons),
                            world->state.inputs[i].move);
        hash = fields_hash(hash, ENTITY_FIELDS, entity, without);
        hash = fields_hash(hash, entity_type(world, entity)->fields, entity->state, without);
    }
    hash = hash_list(hash, JOINT_FIELDS, links->joints, links->joint_count, sizeof(Joint));
    hash = hash_list(hash, IMPULSE_FIELDS, links->impulses, links->impulse_count, sizeof(Impulse));
    return projectiles_hash(hash, world);
}

uint64_t world_hash(const World *world) { return hash_without(world, FIELD_COSMETIC); }

uint64_t world_hash_all(const World *world) { return hash_without(world, 0); }
