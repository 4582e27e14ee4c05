/* The graph of what a player can do. A node is a real state, with a route to it from the start. An
 * edge is input that was played from a node, and the foothold and the variant that it led to.
 *
 * A node is safe if a way from it to the goal is known. An edge leads to a safe node if it ends in
 * that node's cell, in a variant that agrees with the node's wherever that way goes. */
#pragma once

#include "solver/audit/roadmap/pool.h"

enum { NO_INDEX = -1 };

typedef struct RoadNode {
    SavedState state;
    int parent;
    Plan plan; /* from the parent's state */
    Foothold at;
    const Variant *variant;
    Vec2 respawn; /* where a death would lead */
    int next_in_cell;
    int first_out; /* of the edges that begin here */
    int tick;      /* the world's */
    int tried_plans;
    bool is_on_route; /* one of the solver's */

    /* If it is safe: the regions that its way to the goal depends on, and its variant's hash in
     * them. */
    const RegionSet *regions;
    uint64_t hash_in_regions;
} RoadNode;

typedef struct RoadEdge {
    int from;
    Plan plan;
    Foothold to;
    const Variant *variant;
    Sweep first, last;
    bool is_to_goal, has_death;
    int next_in_cell; /* of the edges that end in the same cell */
    int next_out;     /* of those that begin at the same node */
} RoadEdge;

typedef struct Roadmap {
    RunnerSetup setup;
    Pool pool;
    Audit *audit;
    Arena arena;
    LIST(RoadNode) nodes;
    LIST(RoadEdge) edges;
    LIST(WorldOrigin *) origins;
    LIST(Variant *) variants;
    LIST(int) newly_safe;
    HashMap first_node, first_edge; /* by cell: an index plus 1 */
    HashMap variant_of, room_of;    /* by hash: an index plus 1 */
    size_t bytes;
    int64_t deadline;       /* the value of roadmap_ticks at which the present phase is to stop */
    int64_t extra_ticks;    /* that are added to the usual budget */
    int64_t reserved_ticks; /* of the budget, which no phase's share includes */
    const char *phase;
    SolverEnd first_end; /* why the search from the start stopped */
} Roadmap;

/* Makes a roadmap whose one node is the start. It must not move afterwards. */
void roadmap_open(Roadmap *map, AuditRequest request, Audit *audit);

void roadmap_close(Roadmap *map, Problems *problems);

static inline Runner *roadmap_runner(Roadmap *map) { return &map->pool.runners[0]; }

static inline int64_t roadmap_ticks(const Roadmap *map) { return pool_ticks(&map->pool); }

/* Reports progress, and returns how many ticks the present phase has left. */
int64_t roadmap_ticks_left(const Roadmap *map);

/* Whether the nodes have used up their share of the memory. */
bool roadmap_is_full(const Roadmap *map);

/* The edge that the runner has just played. Its variant lasts until the runner reads another. */
RoadEdge roadmap_edge_of(Runner *runner, int from, Plan plan);

/* Stores a copy of an edge, and marks the nodes that it makes safe. */
void roadmap_add_edge(Roadmap *map, RoadEdge edge);

/* Adds the state of roadmap_runner as a node, and leaves the runner as if it had just gone there.
 * `plan` led there from `parent`. Returns its index. */
int roadmap_add_node(Roadmap *map, int parent, const Plan *plan);

/* for (int i = roadmap_first_node(map, cell); i != NO_INDEX; i = nodes[i].next_in_cell) */
static inline int roadmap_first_node(const Roadmap *map, uint64_t cell) {
    return hash_map_get(&map->first_node, cell) - 1;
}

static inline int roadmap_first_edge(const Roadmap *map, uint64_t cell) {
    return hash_map_get(&map->first_edge, cell) - 1;
}

/* Whether the node is safe, and its way to the goal is open in this variant too. */
static inline bool roadmap_vouches_for(const RoadNode *node, const Variant *variant) {
    return node->regions && variant_hash_in(variant, node->regions) == node->hash_in_regions;
}

/* A node in the cell that vouches for this variant, or NO_INDEX. */
int roadmap_find_safe(const Roadmap *map, uint64_t cell, const Variant *variant);

/* Adds the input from the start to a node to the end of a route. */
void roadmap_append_route(const Roadmap *map, int node, Arena *arena, Route *route);

/* The index in Audit.rooms of the room with this key, or NO_INDEX. */
static inline int roadmap_room(const Roadmap *map, uint64_t key) {
    return hash_map_get(&map->room_of, key) - 1;
}

/* Adds a room to Audit.rooms, and returns its index. `own_level` is freed with the audit. */
int roadmap_add_room(Roadmap *map, const Level *level, Level *own_level);

/* A place in a room that has a node. A room that was only flown through counts as the first. */
static inline AuditPlace roadmap_place(const Roadmap *map, uint64_t room, Vec2 point) {
    return (AuditPlace){greater_int(0, roadmap_room(map, room)), point};
}
