/* Private to the solver: some of a table's fields, picked out once so that they hash quickly. */
#pragma once

#include "core/field.h"
#include "core/hash.h"

typedef LIST(FieldLeaf) Picks;

static inline Picks picks_from(Arena *arena, const Field *table,
                               bool (*is_wanted)(const FieldLeaf *)) {
    Picks picks = {0};
    for (FieldWalk walk = field_walk(table); field_next(&walk);)
        if (!(walk.leaf.flags & FIELD_COSMETIC) && is_wanted(&walk.leaf))
            *LIST_PUSH(arena, &picks) = walk.leaf;
    return picks;
}

static inline uint64_t picks_hash(uint64_t hash, const Picks *picks, const void *owner) {
    for (const FieldLeaf *leaf = picks->items; leaf && leaf < picks->items + picks->count; leaf++)
        hash = leaf->field->type == FIELD_TEXT ? hash_text(hash, (const char *)owner + leaf->offset)
                                               : hash_real(hash, field_number(leaf, owner));
    return hash;
}
