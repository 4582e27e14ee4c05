/* The search tree: every state that has been found. A node stores its parent and the buttons that
 * were held from there. Only some nodes keep a snapshot of the world, since any state can be
 * reached again by replaying from its nearest ancestor that has one. */
#pragma once

#include "sim/snapshot.h"

enum { ROOT = 0 };

typedef struct SearchNode {
    int parent, depth;
    uint16_t buttons, ticks;
    int stage, cell;     /* indices into ProgressStages.list and DistanceGrid.cells */
    float penalty;       /* in pixels; added to its distance from any subgoal */
    float crowding;      /* the part of the penalty that comes from a much-visited place */
    int lift;            /* the nearest lift that has not been ridden in its stage, or 0 */
    float lift_distance; /* in pixels */
    bool is_novel;       /* it was the first state with its StateKeys.coarse */
    bool is_required;    /* the first with its StateKeys.rough: must be expanded before giving up */
    bool is_expanded, is_dead;
    unsigned char *snapshot; /* or NULL */
    unsigned snapshot_size;
    float harm; /* the part of `penalty` that is for lost health */
} SearchNode;

typedef struct SearchTree {
    World *world;
    int64_t ticks; /* simulated so far, which is what the budget limits */
    Arena arena;
    LIST(SearchNode) nodes;
    size_t snapshot_bytes;
    Snapshot scratch;
    LIST(int) path;
} SearchTree;

/* Runs one tick with the first player holding `buttons`, and counts the tick. */
static inline void tree_tick(SearchTree *tree, unsigned buttons) {
    world_tick(tree->world, (Input[MAX_PLAYERS]){{.buttons = (uint16_t)buttons}}, NULL);
    tree->ticks++;
}

/* Stores the world's current state as the node's snapshot. */
void tree_save_snapshot(SearchTree *tree, int node);

/* Puts the world in a node's state, and keeps a snapshot of that state. */
void tree_go_to(SearchTree *tree, int node);

/* Fills tree->path with a node and its ancestors, in that order, leaving out the root. */
void tree_trace(SearchTree *tree, int node);

/* Frees snapshots until they take at most `bytes`, or only the root's is left. */
void tree_drop_snapshots(SearchTree *tree, size_t bytes);

/* Frees the nodes and their snapshots, but not the world. */
void tree_free(SearchTree *tree);
