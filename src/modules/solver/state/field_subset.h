/* Some of a field table's fields, listed once so that they can be hashed quickly many times. */
#pragma once

#include "core/field.h"
#include "core/hash.h"

typedef LIST(FieldLeaf) FieldSubset;

/* Lists the fields of `table` for which `is_wanted` is true, leaving out cosmetic ones. */
static inline FieldSubset field_subset_of(Arena *arena, const Field *table,
                                          bool (*is_wanted)(const FieldLeaf *)) {
    FieldSubset subset = {0};
    for (FieldWalk walk = field_walk(table); field_next(&walk);)
        if (!(walk.leaf.flags & FIELD_COSMETIC) && is_wanted(&walk.leaf))
            *LIST_PUSH(arena, &subset) = walk.leaf;
    return subset;
}

/* Mixes the values that those fields have in the struct `owner` into `hash`, and returns the
 * result. */
static inline uint64_t field_subset_hash(uint64_t hash, const FieldSubset *subset,
                                         const void *owner) {
    for (const FieldLeaf *leaf = subset->items; leaf && leaf < subset->items + subset->count;
         leaf++)
        hash = leaf->field->type == FIELD_TEXT ? hash_text(hash, (const char *)owner + leaf->offset)
                                               : hash_real(hash, field_number(leaf, owner));
    return hash;
}
