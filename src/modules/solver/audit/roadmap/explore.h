/* Grows the roadmap: tries moves from each node, and makes a node of each result that is new. */
#pragma once

#include "solver/audit/roadmap/roadmap.h"

enum { NODES_IN_A_BATCH = 32 };

/* A move after which a death would lead to a place that no earlier move's would. */
typedef struct RespawnSample {
    int from;
    Plan plan;
} RespawnSample;

typedef struct Explorer {
    Roadmap *map;
    int plans; /* how many moves to try from each new node */
    Arena arena;
    HashMap seen;      /* counts, by keys of several kinds; see explore.c */
    HashMap touched;   /* by collectable_key: 1 once a move has touched it */
    LIST(Box) extents; /* for each loose body, the box around the places where it has rested */
    LIST(RespawnSample) respawns;
} Explorer;

static inline uint64_t collectable_key(uint64_t room, int entity) { return hash_int(room, entity); }

/* Adds one of the solver's routes from a node, as a chain of nodes. */
void explore_add_route(Explorer *explorer, int from, const Route *route);

/* Tries moves until every node has had `plans` of them, or the phase's time is up. */
void explore(Explorer *explorer, int plans);

/* Tries this many more moves from each of these nodes, of which there may be NODES_IN_A_BATCH. */
void explore_from(Explorer *explorer, const int *nodes, int count, int plans);

void explorer_free(Explorer *explorer);
