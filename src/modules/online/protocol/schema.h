/* The fields of each entity type as flat lists, for delta.h and validate.h, and which types a
 * client predicts. */
#pragma once

#include "sim/world.h"

typedef LIST(FieldLeaf) FieldLeaves;

/* Made once for each level. */
typedef struct Schema {
    const World *world; /* for its level and its game */
    Arena arena;
    FieldLeaves *of_type; /* by type; offsets are from the start of the Entity */
    bool *is_predicted;   /* by type: whether a client runs its code */
    int type_count;
    FieldLeaves of_lasting; /* the game's struct of lasting state */
    void *first_lasting;    /* that struct as the level began */
} Schema;

/* Builds the schema for a world, which must outlive it. Free its `arena` when done. */
Schema schema_new(const World *world);

/* Whether clients interpolate this entity between snapshots, instead of predicting it. This is
 * true for every player, so the caller must make the exception for a client's own. */
static inline bool schema_is_remote(const Schema *schema, int index, const Entity *entity) {
    return index < MAX_PLAYERS || entity->body.kind == BODY_CHARACTER ||
           (entity->alive && !schema->is_predicted[entity->type]);
}

/* The step to which a real field is rounded, in every entity but a client's own player. */
double leaf_precision(const FieldLeaf *leaf);
