#include "online/tableau.h"

#include <stdlib.h>
#include <string.h>

struct Copy {
    int users;
    Entity entity;
};

static const Entity NOBODY;

const Entity *tableau_entity(const Tableau *tableau, const World *world, int index) {
    if (tableau->copies && tableau->copies[index]) return &tableau->copies[index]->entity;
    return index < world->first_spare ? &world->as_placed[index] : &NOBODY;
}

static void make_room(Tableau *tableau, const World *world) {
    size_t bytes = (size_t)world->capacity * sizeof(Copy *);
    if (!tableau->copies) tableau->copies = memory_zeroed(bytes);
    tableau->capacity = world->capacity;
}

static void share(Tableau *tableau, int index, Copy *copy) {
    Copy *old = tableau->copies[index];
    if (copy) copy->users++;
    if (old && --old->users == 0) free(old);
    tableau->copies[index] = copy;
}

static void keep(Tableau *tableau, int index, const Entity *entity) {
    Copy *copy = memory_resize(NULL, sizeof(Copy));
    copy->users = 0;
    memcpy(&copy->entity, entity, sizeof *entity);
    share(tableau, index, copy);
}

void tableau_assign(Tableau *tableau, const Tableau *from, const World *world) {
    make_room(tableau, world);
    for (int i = 0; i < world->capacity; i++)
        share(tableau, i, from->copies ? from->copies[i] : NULL);
    tableau->tick = from->tick;
}

void tableau_clear(Tableau *tableau) {
    for (int i = 0; i < tableau->capacity; i++) share(tableau, i, NULL);
    free(tableau->copies);
    *tableau = (Tableau){0};
}

void tableau_follow(Tableau *tableau, const World *world) {
    make_room(tableau, world);
    tableau->tick = world->state.tick;
    for (int i = 0; i < world->capacity; i++) {
        const Entity *known = tableau_entity(tableau, world, i), *entity = &world->entities[i];
        if (!bitset_has(&world->changed, i) && entity->alive == known->alive) continue;
        /* Padding that differs costs only a needless copy. */
        if (memcmp((const char *)known, (const char *)entity, sizeof *entity) != 0)
            keep(tableau, i, entity);
    }
}

/* ---- On the wire: each change is an index and a delta ---- */

static bool write_change(Writer *writer, const Schema *schema, Tableau *sent, const Tableau *now,
                         int index, bool is_exact) {
    if (sent->copies[index] == now->copies[index]) return true;
    Writer start = *writer;
    put_count(writer, (uint64_t)index);
    bool has_changed = delta_write(writer, schema, tableau_entity(sent, schema->world, index),
                                   tableau_entity(now, schema->world, index), is_exact);
    bool fits = !has_changed || !writer->is_full;
    if (!has_changed || !fits) *writer = start;
    if (fits) share(sent, index, now->copies[index]);
    return fits;
}

void tableau_write_own(Writer *writer, const Schema *schema, Tableau *sent, const Tableau *now,
                       int own) {
    int size = writer->size;
    write_change(writer, schema, sent, now, own, true);
    if (writer->size == size) put_count(writer, MAX_PLAYERS);
}

void tableau_write_others(Writer *writer, const Schema *schema, Tableau *sent, const Tableau *now,
                          int own, int *turn) {
    int others = now->capacity - MAX_PLAYERS;
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        if (slot != own) write_change(writer, schema, sent, now, slot, false);
    for (int i = 0;
         i < others && write_change(writer, schema, sent, now, MAX_PLAYERS + *turn, false); i++)
        *turn = (*turn + 1) % others;
}

static void read_change(Reader *reader, const Schema *schema, Tableau *tableau, int index,
                        bool is_exact) {
    Entity entity = *tableau_entity(tableau, schema->world, index);
    delta_read(reader, schema, index, &entity, is_exact);
    if (!reader->is_bad) keep(tableau, index, &entity);
}

void tableau_read_own(Reader *reader, const Schema *schema, Tableau *tableau, int own) {
    if (take_count(reader, MAX_PLAYERS) == own) read_change(reader, schema, tableau, own, true);
}

void tableau_read_others(Reader *reader, const Schema *schema, Tableau *tableau, int own) {
    while (reader_has_more(reader)) {
        int index = take_count(reader, tableau->capacity - 1);
        if (reader_require(reader, index != own))
            read_change(reader, schema, tableau, index, false);
    }
}

uint64_t tableau_hash(const Tableau *tableau, const Schema *schema) {
    uint64_t hash = 0;
    for (int i = 0; i < schema->world->capacity; i++)
        hash = delta_hash(hash, schema, tableau_entity(tableau, schema->world, i));
    return hash;
}
