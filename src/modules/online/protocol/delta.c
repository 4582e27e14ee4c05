#include "online/protocol/delta.h"

#include <string.h>

#include "online/protocol/validate.h"

/* The first number of a delta. For a new entity it is NEW plus the entity's type. */
enum { CHANGED, GONE, NEW };

static Entity blank(int type, int index) {
    return (Entity){.handle.index = index, .alive = true, .type = type, .body.id = index};
}

static const void *value_in(const Entity *entity, const FieldLeaf *leaf) {
    return (const char *)entity + leaf->offset;
}

/* A field's value as a whole number: a real in multiples of its precision, or an int as it is. */
static int64_t steps_in(const Entity *entity, const FieldLeaf *leaf) {
    double number = field_number(leaf, entity);
    if (leaf->field->type != FIELD_REAL) return (int64_t)number;
    return llround(clamp(number, -LARGEST_REAL, LARGEST_REAL) / leaf_precision(leaf));
}

/* ---- Writing ---- */

static bool differs(const FieldLeaf *leaf, const Entity *before, const Entity *now, bool is_exact) {
    const void *old = value_in(before, leaf), *value = value_in(now, leaf);
    if ((leaf->flags & FIELD_UNSEEN && !is_exact) || memcmp(old, value, leaf->field->size) == 0)
        return false;
    if (leaf->field->type == FIELD_TEXT) return strcmp(old, value) != 0;
    return is_exact || leaf->field->type != FIELD_REAL ||
           steps_in(before, leaf) != steps_in(now, leaf);
}

/* Writes a field that has changed. A bool needs no bytes, since it can only have flipped. */
static void put_value(Writer *writer, const FieldLeaf *leaf, const Entity *before,
                      const Entity *now, bool is_exact) {
    FieldType type = leaf->field->type;
    if (type == FIELD_TEXT) put_text(writer, value_in(now, leaf));
    else if (type == FIELD_BITS) put_count(writer, *(const uint64_t *)value_in(now, leaf));
    else if (type == FIELD_REAL && is_exact) put_real(writer, field_number(leaf, now));
    else if (type != FIELD_BOOL) put_int(writer, steps_in(now, leaf) - steps_in(before, leaf));
}

/* For each changed field, this writes how far its index is past that of the previous changed
 * field, and then its value. A distance of 0 ends the list. */
bool delta_write(Writer *writer, const Schema *schema, const Entity *before, const Entity *now,
                 bool is_exact) {
    if (!now->alive) {
        if (before->alive) put_count(writer, GONE);
        return before->alive;
    }
    Writer start = *writer;
    bool is_new = !before->alive || before->handle.generation != now->handle.generation;
    Entity fresh = blank(now->type, now->handle.index);
    if (is_new) before = &fresh;
    put_count(writer, is_new ? NEW + (uint64_t)now->type : CHANGED);
    const FieldLeaves *leaves = &schema->of_type[now->type];
    int last = -1;
    for (int i = 0; i < leaves->count; i++) {
        if (!differs(&leaves->items[i], before, now, is_exact)) continue;
        put_count(writer, (uint64_t)(i - last));
        put_value(writer, &leaves->items[i], before, now, is_exact);
        last = i;
    }
    put_count(writer, 0);
    if (last < 0) *writer = start;
    return last >= 0;
}

/* ---- Reading ---- */

static void take_value(Reader *reader, const FieldLeaf *leaf, Entity *entity, bool is_exact) {
    FieldType type = leaf->field->type;
    void *value = (char *)entity + leaf->offset;
    if (!reader_require(reader, is_exact || !(leaf->flags & FIELD_UNSEEN))) return;
    if (type == FIELD_BOOL) {
        *(bool *)value = !*(bool *)value;
    } else if (type == FIELD_TEXT) {
        take_text(reader, value, (int)leaf->field->size);
    } else if (type == FIELD_BITS) {
        *(uint64_t *)value = take_bits(reader);
    } else if (type == FIELD_REAL && is_exact) {
        *(double *)value = take_real(reader);
    } else {
        double steps = (double)(steps_in(entity, leaf) + take_int(reader, INT64_MAX / 4));
        double number = type == FIELD_REAL ? steps * leaf_precision(leaf) : steps;
        if (!reader_require(reader, fabs(number) <= LARGEST_REAL)) return;
        if (type == FIELD_REAL) *(double *)value = number;
        else *(int *)value = (int)number;
    }
}

void delta_read(Reader *reader, const Schema *schema, int index, Entity *entity, bool is_exact) {
    int start = take_count(reader, NEW + schema->type_count - 1);
    if (start >= NEW) *entity = blank(start - NEW, index);
    if (start == GONE) entity->alive = false;
    if (start == GONE || !reader_require(reader, entity->alive)) return;
    int type = entity->type;
    const FieldLeaves *leaves = &schema->of_type[type];
    for (int last = -1, step; (step = take_count(reader, leaves->count - 1 - last));)
        take_value(reader, &leaves->items[last += step], entity, is_exact);
    reader_require(reader,
                   entity->type == type && entity_is_valid(schema, entity, index, is_exact));
}

uint64_t delta_hash(uint64_t hash, const Schema *schema, const Entity *entity) {
    const FieldLeaves *leaves = &schema->of_type[entity->type];
    for (const FieldLeaf *leaf = leaves->items;
         entity->alive && leaf < leaves->items + leaves->count; leaf++) {
        if (leaf->flags & FIELD_UNSEEN) continue;
        if (leaf->field->type == FIELD_TEXT) hash = hash_text(hash, value_in(entity, leaf));
        else if (leaf->field->type == FIELD_BITS)
            hash = hash_bits(hash, *(const uint64_t *)value_in(entity, leaf));
        else hash = hash_bits(hash, (uint64_t)steps_in(entity, leaf));
    }
    return hash;
}
