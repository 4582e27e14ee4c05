#include "online/delta.h"

#include <string.h>

#include "online/validate.h"

static const double USUAL_PRECISION = 1.0 / 256;

/* What a delta begins with. A new entity adds its type. */
enum { CHANGED, GONE, NEW };

static void add_leaves(Arena *arena, Leaves *leaves, const Field *table, size_t offset) {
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
    schema.of_type = ARENA_NEW(&schema.arena, Leaves, schema.type_count);
    for (int type = 0; type < schema.type_count; type++) {
        add_leaves(&schema.arena, &schema.of_type[type], ENTITY_FIELDS, 0);
        add_leaves(&schema.arena, &schema.of_type[type], world->game->types[type]->fields,
                   offsetof(Entity, state));
    }
    schema.is_predicted = find_predicted_types(&schema);
    return schema;
}

static Entity blank(int type, int index) {
    return (Entity){.handle.index = index, .alive = true, .type = type, .body.id = index};
}

static const void *value_in(const Entity *entity, const FieldLeaf *leaf) {
    return (const char *)entity + leaf->offset;
}

double leaf_precision(const FieldLeaf *leaf) {
    return leaf->precision > 0 ? leaf->precision : USUAL_PRECISION;
}

/* A real number in steps of its precision; an int as it is. */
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

/* A bool needs no value, since it has changed. */
static void put_value(Writer *writer, const FieldLeaf *leaf, const Entity *before,
                      const Entity *now, bool is_exact) {
    FieldType type = leaf->field->type;
    if (type == FIELD_TEXT) put_text(writer, value_in(now, leaf));
    else if (type == FIELD_BITS) put_count(writer, *(const uint64_t *)value_in(now, leaf));
    else if (type == FIELD_REAL && is_exact) put_real(writer, field_number(leaf, now));
    else if (type != FIELD_BOOL) put_int(writer, steps_in(now, leaf) - steps_in(before, leaf));
}

/* Each field that differs is how many leaves on it is from the last, and its value. 0 ends them. */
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
    const Leaves *leaves = &schema->of_type[now->type];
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
    const Leaves *leaves = &schema->of_type[type];
    for (int last = -1, step; (step = take_count(reader, leaves->count - 1 - last));)
        take_value(reader, &leaves->items[last += step], entity, is_exact);
    reader_require(reader,
                   entity->type == type && entity_is_valid(schema, entity, index, is_exact));
}

uint64_t delta_hash(uint64_t hash, const Schema *schema, const Entity *entity) {
    const Leaves *leaves = &schema->of_type[entity->type];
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
