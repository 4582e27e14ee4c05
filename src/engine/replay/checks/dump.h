/* A dump is every gameplay value at every tick, as text. One build writes it, and another compares
 * its own run with it, to find the first tick and field in which the two differ.
 *
 *     rollick-dump 1
 *     tick 7
 *     player.x = 160.25        only what has changed since the tick before
 *     walker@12.health = 1     the entity that Tiled object 12 placed
 *
 * A field that only one of the builds has is passed over. */
#pragma once

#include "content/lines.h"
#include "replay/checks/values.h"

#define DUMP_MAGIC "rollick-dump"

typedef struct Dump {
    Values values;
    FILE *out;     /* or NULL */
    Lines against; /* its file may be NULL */
    int next_tick; /* the tick whose heading was last read from `against`; -1 at its end */
    bool has_compared, differs;
} Dump;

/* Starts writing a dump to `out`, comparing with the one in `against`, or both. The files stay the
 * caller's. Call dump_close even if this fails. */
bool dump_open(Dump *dump, FILE *out, Lines against);

/* Frees the dump's memory. */
void dump_close(Dump *dump);

/* Writes and compares one tick. Call it at tick 0 and after each tick. Returns false if the other
 * dump cannot be read. */
bool dump_tick(Dump *dump, const World *world, int tick);

/* Call when the replay has ended. Reports another dump that is longer, or shares no value. */
void dump_end(Dump *dump, int tick);
