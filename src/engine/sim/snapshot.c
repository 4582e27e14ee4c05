#include "sim/snapshot.h"

#include <stdlib.h>
#include <string.h>

#include "core/hash.h"
#include "sim/entity_pool.h"
#include "sim/upgrading.h"

static void put(Snapshot *snapshot, const void *data, size_t size) {
    if (snapshot->size + size > snapshot->capacity) {
        snapshot->capacity = 2 * (snapshot->size + size);
        snapshot->bytes = memory_resize(snapshot->bytes, snapshot->capacity);
    }
    memcpy(snapshot->bytes + snapshot->size, data, size);
    snapshot->size += size;
}

static void take(const unsigned char **from, void *data, size_t size) {
    memcpy(data, *from, size);
    *from += size;
}

static void put_list(Snapshot *snapshot, const void *items, int count, size_t size) {
    put(snapshot, &count, sizeof count);
    put(snapshot, items, (size_t)count * size);
}

static int take_list(const unsigned char **from, void *items, size_t size) {
    int count;
    take(from, &count, sizeof count);
    take(from, items, (size_t)count * size);
    return count;
}

static void put_projectiles(Snapshot *snapshot, const Projectiles *list) {
    put_list(snapshot, list->items, list->count, sizeof(Projectile));
    if (list->count == 0) return;
    put_list(snapshot, list->targets.poses, list->targets.count, sizeof(TargetPose));
    put(snapshot, &list->balls_in_use, sizeof list->balls_in_use);
    for (uint64_t balls = list->balls_in_use; balls; balls &= balls - 1)
        put(snapshot, &list->balls[__builtin_ctzll(balls)], sizeof(Body));
}

static void take_projectiles(const unsigned char **from, Projectiles *list) {
    list->count = take_list(from, list->items, sizeof(Projectile));
    list->targets.count = 0;
    list->balls_in_use = 0;
    if (list->count == 0) return;
    list->targets.count = take_list(from, list->targets.poses, sizeof(TargetPose));
    take(from, &list->balls_in_use, sizeof list->balls_in_use);
    for (uint64_t balls = list->balls_in_use; balls; balls &= balls - 1)
        take(from, &list->balls[__builtin_ctzll(balls)], sizeof(Body));
}

/* The header of each entity in a snapshot. A size of 0 means that the entity is gone, and an index
 * of -1 ends the list. */
typedef struct Entry {
    int index, size;
    int is_packed; /* only its changes follow; see put_changes */
} Entry;

/* A sleeping body differs from how it was placed in little but its pose, so only the 8-byte words
 * that differ are kept. Each 64 words have a mask that says which. */
static void put_changes(Snapshot *snapshot, const void *now, const void *before, size_t size) {
    enum { WORD = sizeof(uint64_t), GROUP = 64 * WORD };
    for (size_t start = 0; start < size; start += GROUP) {
        uint64_t packed[1 + 64], mask = 0;
        size_t count = 1;
        for (size_t at = start; at < size && at < start + GROUP; at += WORD) {
            uint64_t word, old;
            memcpy(&word, (const char *)now + at, WORD);
            memcpy(&old, (const char *)before + at, WORD);
            packed[count] = word;
            count += word != old;
            mask |= (uint64_t)(word != old) << (at - start) / WORD;
        }
        packed[0] = mask;
        put(snapshot, packed, count * WORD);
    }
}

static void take_changes(const unsigned char **from, void *now, const void *before, size_t size) {
    enum { WORD = sizeof(uint64_t), GROUP = 64 * WORD };
    memcpy(now, before, size);
    for (size_t start = 0; start < size; start += GROUP) {
        uint64_t mask;
        for (take(from, &mask, WORD); mask; mask &= mask - 1)
            take(from, (char *)now + start + (size_t)__builtin_ctzll(mask) * WORD, WORD);
    }
}

static void put_entity(Snapshot *snapshot, const World *world, int index, bool packs_all) {
    const Entity *entity = &world->entities[index];
    size_t size = entity->alive ? entity_used_bytes(world, entity) : 0;
    bool is_packed = size && (packs_all || entity->body.asleep) && index < world->first_spare;
    put(snapshot, &(Entry){index, (int)size, is_packed}, sizeof(Entry));
    if (is_packed) put_changes(snapshot, entity, &world->as_placed[index], size);
    else put(snapshot, entity, size);
}

static void save(Snapshot *snapshot, const World *world, bool packs_all) {
    const Constraints *links = &world->physics.links;
    snapshot->size = 0;
    put(snapshot, &world->state, sizeof world->state);
    const Tuning *base = &world->base_tuning;
    put(snapshot, world->lasting, world->game->lasting_size);
    put(snapshot, base, world->game->tuning.size);
    put(snapshot, &base->kind_count, sizeof base->kind_count);
    put(snapshot, base->kinds, (size_t)base->kind_count * sizeof(TuningKind));
    put_list(snapshot, links->joints, links->joint_count, sizeof(Joint));
    put_list(snapshot, links->impulses, links->impulse_count, sizeof(Impulse));
    put_projectiles(snapshot, &world->projectiles);
    for (int i = bitset_next(&world->changed, 0); i >= 0; i = bitset_next(&world->changed, i + 1))
        put_entity(snapshot, world, i, packs_all);
    put(snapshot, &(Entry){-1, 0}, sizeof(Entry));
}

void snapshot_save(Snapshot *snapshot, const World *world) { save(snapshot, world, false); }

void snapshot_save_small(Snapshot *snapshot, const World *world) {
    save(snapshot, world, true);
    snapshot->bytes = memory_resize(snapshot->bytes, snapshot->capacity = snapshot->size);
}

/* Entities that have changed in the world, but had not in the snapshot, go back to how they began.
 */
static void undo_changes(World *world, int from, int before) {
    Bitset *changed = &world->changed;
    for (int i = bitset_next(changed, from); i >= 0 && i < before;
         i = bitset_next(changed, i + 1)) {
        if (i < world->first_spare)
            entity_pool_copy(world, &world->entities[i], &world->as_placed[i]);
        else world->entities[i].alive = false;
        bitset_put(&world->roaming, i, false);
        bitset_put(changed, i, false);
    }
}

static void take_entities(const unsigned char **from, World *world) {
    for (int next = 0;;) {
        Entry entry;
        take(from, &entry, sizeof entry);
        undo_changes(world, next, entry.index < 0 ? world->capacity : entry.index);
        if (entry.index < 0) return;
        Entity *entity = &world->entities[entry.index];
        entity->alive = false;
        if (entry.is_packed)
            take_changes(from, entity, &world->as_placed[entry.index], (size_t)entry.size);
        else take(from, entity, (size_t)entry.size);
        entity_pool_mark(world, entry.index);
        next = entry.index + 1;
    }
}

/* Returns whether `to` was different. */
static bool take_if_changed(const unsigned char **from, void *to, size_t size) {
    bool has_changed = memcmp(*from, to, size) != 0;
    if (has_changed) memcpy(to, *from, size);
    *from += size;
    return has_changed;
}

static void take_tuning(const unsigned char **from, World *world) {
    Tuning *base = &world->base_tuning;
    bool has_changed = take_if_changed(from, base, world->game->tuning.size);
    has_changed |= take_if_changed(from, &base->kind_count, sizeof base->kind_count);
    has_changed |=
        take_if_changed(from, base->kinds, (size_t)base->kind_count * sizeof(TuningKind));
    if (has_changed || upgrading_is_due(world)) upgrading_rebuild(world);
}

void snapshot_restore(const Snapshot *snapshot, World *world) {
    Constraints *links = &world->physics.links;
    const unsigned char *from = snapshot->bytes;
    take(&from, &world->state, sizeof world->state);
    take(&from, world->lasting, world->game->lasting_size);
    take_tuning(&from, world);
    links->joint_count = take_list(&from, links->joints, sizeof(Joint));
    links->impulse_count = take_list(&from, links->impulses, sizeof(Impulse));
    take_projectiles(&from, &world->projectiles);
    projectiles_recount(world);
    take_entities(&from, world);
    seen_poses_clear(world);
    world->event_count = 0;
    world->requests = (Requests){0};
}

void snapshot_free(Snapshot *snapshot) {
    free(snapshot->bytes);
    *snapshot = (Snapshot){0};
}
