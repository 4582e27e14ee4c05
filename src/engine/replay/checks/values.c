#include "replay/checks/values.h"

#include <string.h>

#include "content/lines.h"
#include "replay/checks/checkpoint.h"

/* Returns the key that `name` has, or would get, in values->index_of. This is the name's hash, or
 * the next number up if a different name has taken that. */
static uint64_t key_of(const Values *values, const char *name) {
    for (uint64_t key = hash_text(0, name);; key++) {
        int number = hash_map_get(&values->index_of, key);
        if (!number || strcmp(values->all.items[number - 1].name, name) == 0) return key;
    }
}

static bool has_value(const Values *values, const char *name) {
    return hash_map_get(&values->index_of, key_of(values, name)) != 0;
}

static NamedValue *value_named(Values *values, const char *name) {
    int *slot = hash_map_at(&values->index_of, key_of(values, name));
    if (!*slot) {
        const char *kept = arena_text(&values->arena, name);
        LIST_PUSH(&values->arena, &values->all)->name = kept;
        *slot = values->all.count;
    }
    return &values->all.items[*slot - 1];
}

static void set(Values *values, NamedValue *value, char side[VALUE_BYTES], const char *text) {
    if (strncmp(side, text, VALUE_BYTES - 1) == 0) return;
    snprintf(side, VALUE_BYTES, "%s", text);
    if (!value->is_listed)
        *LIST_PUSH(&values->arena, &values->changed) = (int)(value - values->all.items);
    value->is_listed = true;
}

bool values_expect(Values *values, const char *name, const char *text) {
    if (values->all.count >= MAX_DUMP_VALUES) return false;
    NamedValue *value = value_named(values, name);
    set(values, value, value->expected, text);
    return true;
}

static void observe(Values *values, const char *owner, const char *field, ShortText text) {
    NamedValue *value = value_named(values, text_format("%s.%s", owner, field).text);
    lines_make_word(text.text);
    set(values, value, value->actual, *text.text ? text.text : "none");
}

static void observe_fields(Values *values, const char *owner, const Field *table,
                           const void *data) {
    for (FieldWalk walk = field_walk(table); field_next(&walk);) {
        const FieldLeaf *leaf = &walk.leaf;
        bool is_omitted = leaf->flags & FIELD_OMIT_ZERO && field_number(leaf, data) == 0 &&
                          (leaf->field->type != FIELD_TEXT || !*field_text(leaf, data).text) &&
                          !has_value(values, text_format("%s.%s", owner, leaf->name).text);
        if (!(leaf->flags & NOT_GAMEPLAY) && !is_omitted)
            observe(values, owner, leaf->name, field_text(leaf, data));
    }
}

static ShortText name_of(const World *world, int index) {
    if (index < MAX_PLAYERS)
        return index ? text_format("player%d", index + 1) : text_format("player");
    if (index >= world->first_spare) return text_format("spawned[%d]", index - world->first_spare);
    const Entity *placed = &world->as_placed[index];
    const EntityType *type = entity_type(world, placed);
    const Object *object = world->objects[index];
    ShortText name = text_format("%s@%d", type->name, object->id ? object->id : object->order + 1);
    lines_make_word(name.text);
    return type->count_parts ? text_format("%s[%d]", name.text, entity_part(world, placed)) : name;
}

static void observe_entity(Values *values, const World *world, int index) {
    const Entity *entity = &world->entities[index];
    const Field *own = entity->alive ? entity_type(world, entity)->fields : NULL;
    uint64_t hash = hash_int(0, world->objects[index] ? world->objects[index]->id : 0);
    if (entity->alive)
        hash = fields_hash(fields_hash(hash, ENTITY_FIELDS, entity, FIELD_COSMETIC), own,
                           entity->state, FIELD_COSMETIC);
    if (values->hashes.items[index] == hash) return;
    values->hashes.items[index] = hash;

    ShortText name = name_of(world, index);
    observe(values, name.text, "alive", text_format("%s", entity->alive ? "true" : "false"));
    if (!entity->alive) return;
    observe_fields(values, name.text, ENTITY_FIELDS, entity);
    observe_fields(values, name.text, own, entity->state);
}

static void observe_shots(Values *values, const World *world) {
    const Projectiles *list = &world->projectiles;
    observe(values, "projectiles", "count", text_from_number(list->count));
    for (int i = 0; i < list->count; i++) {
        ShortText name = text_format("projectiles[%d]", i);
        observe(values, name.text, "kind",
                text_format("%s", world->tuning.kinds[list->items[i].kind].name));
        observe_fields(values, name.text, PROJECTILE_FIELDS, &list->items[i]);
    }
}

void values_observe(Values *values, const World *world) {
    for (int i = 0; i < values->changed.count; i++)
        values->all.items[values->changed.items[i]].is_listed = false;
    values->changed.count = 0;
    while (values->hashes.count < world->capacity) *LIST_PUSH(&values->arena, &values->hashes) = 0;

    for (int index = 0; index < world->capacity; index++) observe_entity(values, world, index);
    observe_shots(values, world);
    observe_fields(values, "level", WORLD_FIELDS, &world->state);
    if (world_hash_lasting(world, NOT_GAMEPLAY)) values->has_lasting = true;
    if (values->has_lasting)
        observe_fields(values, "lasting", world->game->lasting_fields, world->lasting);
}

void values_free(Values *values) {
    hash_map_free(&values->index_of);
    arena_free(&values->arena);
}
