#include "online/protocol/schema.h"

#include <string.h>

static const double DEFAULT_PRECISION = 1.0 / 256;

static void add_leaves(Arena *arena, FieldLeaves *leaves, const Field *table, size_t offset) {
    for (FieldWalk walk = field_walk(table); field_next(&walk);) {
        FieldLeaf *leaf = LIST_PUSH(arena, leaves);
        *leaf = walk.leaf;
        leaf->offset += offset;
    }
}

/* The client runs a type's own code only if its own copy of the level shows that the type is no
 * character. Otherwise a server could call an enemy a crate, and have the client run that enemy on
 * state that it was never written for. */
static bool *find_predicted_types(Schema *schema) {
    const World *world = schema->world;
    const Entity *first = world->as_placed + MAX_PLAYERS,
                 *end = world->as_placed + world->first_spare;
    bool *is_predicted = ARENA_NEW(&schema->arena, bool, schema->type_count);
    for (int i = 0; i < schema->type_count; i++) {
        const EntityType *type = world->game->types[i];
        is_predicted[i] = !type->think && !type->react && !type->hit;
    }
    for (const Entity *placed = first; placed < end; placed++) is_predicted[placed->type] = true;
    for (const Entity *placed = first; placed < end; placed++)
        if (placed->body.kind == BODY_CHARACTER) is_predicted[placed->type] = false;
    return is_predicted;
}

Schema schema_new(const World *world) {
    Schema schema = {world};
    while (world->game->types[schema.type_count]) schema.type_count++;
    schema.of_type = ARENA_NEW(&schema.arena, FieldLeaves, schema.type_count);
    for (int type = 0; type < schema.type_count; type++) {
        add_leaves(&schema.arena, &schema.of_type[type], ENTITY_FIELDS, 0);
        add_leaves(&schema.arena, &schema.of_type[type], world->game->types[type]->fields,
                   offsetof(Entity, state));
    }
    add_leaves(&schema.arena, &schema.of_lasting, world->game->lasting_fields, 0);
    schema.first_lasting = memcpy(arena_alloc(&schema.arena, 1, LASTING_BYTES), world->lasting,
                                  world->game->lasting_size);
    schema.is_predicted = find_predicted_types(&schema);
    return schema;
}

double leaf_precision(const FieldLeaf *leaf) {
    return leaf->precision > 0 ? leaf->precision : DEFAULT_PRECISION;
}
