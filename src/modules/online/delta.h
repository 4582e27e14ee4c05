/* An entity as the fields in which it differs from an earlier copy. It is all done from the field
 * tables, so a new type needs no code here.
 *
 * A client's own player is sent exactly. Of other entities, real numbers are rounded to their
 * field's precision, and fields that are flagged FIELD_UNSEEN are left out. */
#pragma once

#include "core/byte_codec.h"
#include "sim/world.h"

typedef LIST(FieldLeaf) Leaves;

/* The tables, walked once. Offsets are from the start of the Entity. */
typedef struct Schema {
    const World *world; /* for its level and its game */
    Arena arena;
    Leaves *of_type;
    bool *is_predicted; /* by type: whether a client runs its code */
    int type_count;
} Schema;

Schema schema_new(const World *world);

/* Whether clients, other than its own player's, leave this entity to the server and show it in the
 * past. */
static inline bool schema_is_remote(const Schema *schema, int index, const Entity *entity) {
    return index < MAX_PLAYERS || entity->body.kind == BODY_CHARACTER ||
           (entity->alive && !schema->is_predicted[entity->type]);
}

/* What a real number is rounded to for onlookers. */
double leaf_precision(const FieldLeaf *leaf);

/* Writes nothing and returns false if the client would see no difference. */
bool delta_write(Writer *writer, const Schema *schema, const Entity *before, const Entity *now,
                 bool is_exact);

/* `entity` is the earlier copy, and becomes the new one. One that breaks the rules of
 * validate.h makes the reader bad. */
void delta_read(Reader *reader, const Schema *schema, int index, Entity *entity, bool is_exact);

/* Of all that an onlooker is sent, so it is the same on the server and on every client. */
uint64_t delta_hash(uint64_t hash, const Schema *schema, const Entity *entity);
