/* A dump is every gameplay value at every tick, as text. One build writes it, and another holds its
 * own play against it, which finds the first tick and field in which the two differ.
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
    int next_tick; /* whose heading has been read from that; -1 at its end */
    bool has_compared, differs;
} Dump;

/* The files stay the caller's. Close it even if this fails. */
bool dump_open(Dump *dump, FILE *out, Lines against);
void dump_close(Dump *dump);

/* Call at tick 0 and after each tick. False if the other dump cannot be read. */
bool dump_tick(Dump *dump, const World *world, int tick);

/* Call when the replay has ended. */
void dump_end(Dump *dump, int tick);
