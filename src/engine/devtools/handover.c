/* Each line is "OWNER INDEX NAME VALUE". The first line has a hash of which entities the level
 * places. */
#include "devtools/handover.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/hash.h"

static uint64_t hash_layout(const World *world) {
    uint64_t hash = 0;
    for (int i = MAX_PLAYERS; i < world->first_spare; i++)
        hash = hash_text(hash_int(hash, world->objects[i]->id),
                         entity_type(world, &world->as_placed[i])->name);
    return hash;
}

/* ---- Writing ---- */

/* If `before` is given, only the fields that differ from it are written. An entity's type is left
 * out, since the new build may number types differently. So are cosmetic fields, which may index a
 * table that has changed. */
static void write_fields(FILE *file, const char *owner, int index, const Field *table,
                         const void *now, const void *before) {
    for (FieldWalk walk = field_walk(table); field_next(&walk);) {
        const FieldLeaf *leaf = &walk.leaf;
        ShortText value = field_text(leaf, now);
        if (leaf->flags & FIELD_COSMETIC ||
            (table == ENTITY_FIELDS && text_is(leaf->name, "type")) ||
            (before && strcmp(value.text, field_text(leaf, before).text) == 0))
            continue;
        fprintf(file, "%s %d %s %s\n", owner, index, leaf->name, value.text);
    }
}

static void write_entity(FILE *file, const World *world, int index) {
    const Entity *entity = &world->entities[index];
    bool is_placed = index >= MAX_PLAYERS && index < world->first_spare;
    const Entity *before = is_placed ? &world->as_placed[index] : NULL;
    if (!entity->alive) {
        if (is_placed) fprintf(file, "removed %d - -\n", index);
        return;
    }
    const EntityType *type = entity_type(world, entity);
    if (index >= world->first_spare) fprintf(file, "spawned %d %s -\n", index, type->name);
    write_fields(file, "entity", index, ENTITY_FIELDS, entity, before);
    write_fields(file, "state", index, type->fields, entity->state, before ? before->state : NULL);
}

void handover_write(FILE *file, const World *world) {
    const Constraints *links = &world->physics.links;
    fprintf(file, "layout 0 - %" PRIu64 "\n", hash_layout(world));
    for (int i = 0; i < world->capacity; i++) write_entity(file, world, i);
    write_fields(file, "world", 0, WORLD_FIELDS, &world->state, NULL);
    write_fields(file, "lasting", 0, world->game->lasting_fields, world->lasting, NULL);
    fprintf(file, "joints 0 - -\n");
    for (int i = 0; i < links->joint_count; i++)
        write_fields(file, "joint", i, JOINT_FIELDS, &links->joints[i], NULL);
    for (int i = 0; i < links->impulse_count; i++)
        write_fields(file, "impulse", i, IMPULSE_FIELDS, &links->impulses[i], NULL);
    /* A shot that is a rigid body has state outside its fields, so it is dropped. */
    for (int i = 0, kept = 0; i < world->projectiles.count; i++) {
        const Projectile *shot = &world->projectiles.items[i];
        if (shot_kind_at(&world->tuning, shot->kind)->detect != DETECT_BODY)
            write_fields(file, "shot", kept++, PROJECTILE_FIELDS, shot, NULL);
    }
}

/* ---- Reading ---- */

typedef struct HandoverLine {
    const char *owner, *name, *value;
    int index;
} HandoverLine;

static void read_field(const Field *table, void *owner, const HandoverLine *line) {
    FieldLeaf leaf;
    if (!table || !field_find(table, line->name, &leaf)) return;
    Problems ignored = {0};
    field_restore(&leaf, owner, line->value, NO_LOCATION, &ignored);
    problems_clear(&ignored);
}

/* Reads a field of one item in a list, and adds the item if it is the next one. */
static void read_item(const Field *table, void *items, size_t size, int *count, int capacity,
                      const HandoverLine *line) {
    if (line->index > *count || line->index >= capacity) return;
    void *item = (char *)items + (size_t)line->index * size;
    if (line->index == *count) memset(item, 0, size);
    *count = greater_int(*count, line->index + 1);
    read_field(table, item, line);
}

static void read_entity_line(World *world, const HandoverLine *line) {
    if (line->index >= world->capacity) return;
    Entity entity = world->entities[line->index];
    int type = game_type_named(world->game, line->name);
    if (text_is(line->owner, "removed")) entity.alive = false;
    if (text_is(line->owner, "spawned") && type >= 0) {
        entity = (Entity){.alive = true, .type = type};
        fields_reset(world->game->types[type]->fields, entity.state);
    }
    if (entity.alive && text_is(line->owner, "entity")) read_field(ENTITY_FIELDS, &entity, line);
    if (entity.alive && text_is(line->owner, "state"))
        read_field(entity_type(world, &entity)->fields, entity.state, line);
    entity.handle.index = entity.body.id = line->index;
    world_pose(world, line->index, &entity);
}

static void read_line(World *world, const HandoverLine *line) {
    Constraints *links = &world->physics.links;
    Projectiles *shots = &world->projectiles;
    if (text_is(line->owner, "world")) read_field(WORLD_FIELDS, &world->state, line);
    else if (text_is(line->owner, "lasting"))
        read_field(world->game->lasting_fields, world->lasting, line);
    else if (text_is(line->owner, "joints")) links->joint_count = links->impulse_count = 0;
    else if (text_is(line->owner, "joint"))
        read_item(JOINT_FIELDS, links->joints, sizeof(Joint), &links->joint_count, MAX_JOINTS,
                  line);
    else if (text_is(line->owner, "impulse"))
        read_item(IMPULSE_FIELDS, links->impulses, sizeof(Impulse), &links->impulse_count,
                  MAX_CONTACTS, line);
    else if (text_is(line->owner, "shot"))
        read_item(PROJECTILE_FIELDS, shots->items, sizeof(Projectile), &shots->count,
                  shots->capacity, line);
    else read_entity_line(world, line);
}

/* Whether the line refers to no entity by its index, and so stays valid even if the level now
 * places different entities. */
static bool suits_any_layout(const HandoverLine *line) {
    if (text_is(line->owner, "world")) return !text_is(line->name, "generations");
    if (text_is(line->owner, "lasting")) return true;
    bool is_players = text_is(line->owner, "entity") || text_is(line->owner, "state");
    return is_players && line->index < MAX_PLAYERS && !text_starts_with(line->name, "handle.") &&
           !text_ends_with(line->name, "ground");
}

void handover_read(FILE *file, World *world) {
    bool is_same_layout = false;
    for (char text[MAX_LINE_BYTES]; fgets(text, sizeof text, file);) {
        char *rest = text;
        const char *owner = text_next_word(&rest), *index = text_next_word(&rest),
                   *name = text_next_word(&rest);
        if (!name) continue;
        HandoverLine line = {owner, name, text_trim(rest),
                             (int)clamp(strtod(index, NULL), 0, INT32_MAX)};
        if (text_is(owner, "layout"))
            is_same_layout = strtoull(line.value, NULL, 10) == hash_layout(world);
        else if (is_same_layout || suits_any_layout(&line)) read_line(world, &line);
    }
    projectiles_recount(world);
}
