#include "online/protocol/net_snapshot.h"

#include <stdlib.h>
#include <string.h>

struct SharedEntity {
    int users;
    Entity entity;
};

static const Entity NO_SUCH_ENTITY;

const Entity *net_snapshot_entity(const NetSnapshot *snapshot, const World *world, int index) {
    if (snapshot->copies && snapshot->copies[index]) return &snapshot->copies[index]->entity;
    return index < world->first_spare ? &world->as_placed[index] : &NO_SUCH_ENTITY;
}

const void *net_snapshot_lasting(const NetSnapshot *snapshot, const Schema *schema) {
    return snapshot->has_lasting ? snapshot->lasting : schema->first_lasting;
}

static void make_room(NetSnapshot *snapshot, const World *world) {
    size_t bytes = (size_t)world->capacity * sizeof(SharedEntity *);
    if (!snapshot->copies) snapshot->copies = memory_zeroed(bytes);
    snapshot->capacity = world->capacity;
}

static void share(NetSnapshot *snapshot, int index, SharedEntity *copy) {
    SharedEntity *old = snapshot->copies[index];
    if (copy) copy->users++;
    if (old && --old->users == 0) free(old);
    snapshot->copies[index] = copy;
}

static void keep(NetSnapshot *snapshot, int index, const Entity *entity) {
    SharedEntity *copy = memory_resize(NULL, sizeof(SharedEntity));
    copy->users = 0;
    memcpy(&copy->entity, entity, sizeof *entity);
    share(snapshot, index, copy);
}

void net_snapshot_assign(NetSnapshot *snapshot, const NetSnapshot *from, const World *world) {
    make_room(snapshot, world);
    for (int i = 0; i < world->capacity; i++)
        share(snapshot, i, from->copies ? from->copies[i] : NULL);
    snapshot->tick = from->tick;
    snapshot->has_lasting = from->has_lasting;
    memmove(snapshot->lasting, from->lasting, world->game->lasting_size);
}

void net_snapshot_clear(NetSnapshot *snapshot) {
    for (int i = 0; i < snapshot->capacity; i++) share(snapshot, i, NULL);
    free(snapshot->copies);
    *snapshot = (NetSnapshot){0};
}

void net_snapshot_capture(NetSnapshot *snapshot, const World *world) {
    make_room(snapshot, world);
    snapshot->tick = world->state.tick;
    snapshot->has_lasting = true;
    memcpy(snapshot->lasting, world->lasting, world->game->lasting_size);
    for (int i = 0; i < world->capacity; i++) {
        const Entity *known = net_snapshot_entity(snapshot, world, i),
                     *entity = &world->entities[i];
        if (!bitset_has(&world->changed, i) && entity->alive == known->alive) continue;
        /* Padding that differs costs only a needless copy. */
        if (memcmp((const char *)known, (const char *)entity, sizeof *entity) != 0)
            keep(snapshot, i, entity);
    }
}

/* ---- On the wire: each change is an index and a delta ---- */

static bool write_change(Writer *writer, const Schema *schema, NetSnapshot *sent,
                         const NetSnapshot *now, int index, bool is_exact) {
    if (sent->copies[index] == now->copies[index]) return true;
    Writer start = *writer;
    put_count(writer, (uint64_t)index);
    bool has_changed = delta_write(writer, schema, net_snapshot_entity(sent, schema->world, index),
                                   net_snapshot_entity(now, schema->world, index), is_exact);
    bool fits = !has_changed || !writer->is_full;
    if (!has_changed || !fits) *writer = start;
    if (fits) share(sent, index, now->copies[index]);
    return fits;
}

void net_snapshot_write_own(Writer *writer, const Schema *schema, NetSnapshot *sent,
                            const NetSnapshot *now, int own) {
    int size = writer->size;
    write_change(writer, schema, sent, now, own, true);
    if (writer->size == size) put_count(writer, MAX_PLAYERS);
}

void net_snapshot_write_others(Writer *writer, const Schema *schema, NetSnapshot *sent,
                               const NetSnapshot *now, int own, int *next_entity) {
    int others = now->capacity - MAX_PLAYERS;
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        if (slot != own) write_change(writer, schema, sent, now, slot, false);
    for (int i = 0;
         i < others && write_change(writer, schema, sent, now, MAX_PLAYERS + *next_entity, false);
         i++)
        *next_entity = (*next_entity + 1) % others;
}

static void read_change(Reader *reader, const Schema *schema, NetSnapshot *snapshot, int index,
                        bool is_exact) {
    Entity entity = *net_snapshot_entity(snapshot, schema->world, index);
    delta_read(reader, schema, index, &entity, is_exact);
    if (!reader->is_bad) keep(snapshot, index, &entity);
}

void net_snapshot_read_own(Reader *reader, const Schema *schema, NetSnapshot *snapshot, int own) {
    if (take_count(reader, MAX_PLAYERS) == own) read_change(reader, schema, snapshot, own, true);
}

void net_snapshot_read_others(Reader *reader, const Schema *schema, NetSnapshot *snapshot,
                              int own) {
    while (reader_has_more(reader)) {
        int index = take_count(reader, snapshot->capacity - 1);
        if (reader_require(reader, index != own))
            read_change(reader, schema, snapshot, index, false);
    }
}

/* ---- The lasting state: each change is a field's number from 1 and its text, and 0 ends them ----
 */

static void own_lasting(NetSnapshot *snapshot, const Schema *schema) {
    memmove(snapshot->lasting, net_snapshot_lasting(snapshot, schema),
            schema->world->game->lasting_size);
    snapshot->has_lasting = true;
}

void net_snapshot_write_lasting(Writer *writer, const Schema *schema, NetSnapshot *sent,
                                const NetSnapshot *now) {
    int end = writer->size + MAX_MESSAGE_BYTES / 4;
    own_lasting(sent, schema);
    for (int i = 0; i < schema->of_lasting.count && writer->size < end; i++) {
        const FieldLeaf *leaf = &schema->of_lasting.items[i];
        const unsigned char *value = now->lasting + leaf->offset;
        if (memcmp(sent->lasting + leaf->offset, value, leaf->field->size) == 0) continue;
        put_count(writer, (uint64_t)i + 1);
        put_text(writer, field_text(leaf, now->lasting).text);
        memcpy(sent->lasting + leaf->offset, value, leaf->field->size);
    }
    put_count(writer, 0);
}

void net_snapshot_read_lasting(Reader *reader, const Schema *schema, NetSnapshot *snapshot) {
    own_lasting(snapshot, schema);
    for (int number; (number = take_count(reader, schema->of_lasting.count));) {
        ShortText text;
        Problems ignored = {0};
        take_text(reader, text.text, sizeof text.text);
        /* A value outside the field's range is left out, as it would be from a save. */
        field_restore(&schema->of_lasting.items[number - 1], snapshot->lasting, text.text,
                      NO_LOCATION, &ignored);
        problems_clear(&ignored);
    }
}

uint64_t net_snapshot_hash(const NetSnapshot *snapshot, const Schema *schema) {
    uint64_t hash = fields_hash(0, schema->world->game->lasting_fields,
                                net_snapshot_lasting(snapshot, schema), 0);
    for (int i = 0; i < schema->world->capacity; i++)
        hash = delta_hash(hash, schema, net_snapshot_entity(snapshot, schema->world, i));
    return hash;
}
