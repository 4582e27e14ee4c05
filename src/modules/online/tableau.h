/* A tableau is every entity at one tick, as one client knows it. A snapshot is the difference
 * between two: a new one, and the latest that the client has said it has. So a lost snapshot needs
 * no repair.
 *
 * Tableaux share the copies of entities that have not changed, so keeping many is cheap. */
#pragma once

#include "online/delta.h"
#include "online/protocol.h"

enum { KEPT_TABLEAUX = 32 };

typedef struct Copy Copy;

/* Zeroed, it is the level as it was placed. */
typedef struct Tableau {
    int tick;
    int capacity;
    Copy **copies; /* by entity; NULL for one that is as it was placed */
} Tableau;

/* In a ring of those that are kept. */
static inline int tableau_place(const World *world, int tick) {
    return tick / snapshot_interval(world) % KEPT_TABLEAUX;
}

const Entity *tableau_entity(const Tableau *tableau, const World *world, int index);
void tableau_assign(Tableau *tableau, const Tableau *from, const World *world);
void tableau_clear(Tableau *tableau);

/* Brings it up to the world's present. */
void tableau_follow(Tableau *tableau, const World *world);

/* `sent` begins as what the client has, and takes each change that is written. Those that do not
 * fit wait for a later snapshot, which starts from `*turn`. The entity `own` is sent exactly, and
 * alone by the first of each pair. */
void tableau_write_own(Writer *writer, const Schema *schema, Tableau *sent, const Tableau *now,
                       int own);
void tableau_write_others(Writer *writer, const Schema *schema, Tableau *sent, const Tableau *now,
                          int own, int *turn);
void tableau_read_own(Reader *reader, const Schema *schema, Tableau *tableau, int own);
void tableau_read_others(Reader *reader, const Schema *schema, Tableau *tableau, int own);

/* Of what every client is sent. */
uint64_t tableau_hash(const Tableau *tableau, const Schema *schema);
