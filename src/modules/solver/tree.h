/* Private to the solver: the states that it has found. Each is its parent and the buttons that were
 * held from there. Only those that have been gone on from keep a snapshot, and when memory is short
 * not all of them: any state can be played again from the nearest one before it. */
#pragma once

#include "sim/snapshot.h"

enum { ROOT = 0 };

typedef struct Node {
    int parent, depth;
    uint16_t buttons, ticks;
    int stage, cell; /* in the stages, and in the guide's grid */
    float penalty;   /* in pixels: how much further from any goal it is taken to be */
    float crowding;  /* the part of that which its children may inherit */
    bool is_novel;   /* the first with its coarse key */
    bool is_owed;    /* the first with its rough key: the search is not exhausted before its turn */
    bool is_expanded, is_dead;
    unsigned char *snapshot; /* or NULL */
    unsigned snapshot_size;
} Node;

typedef struct Tree {
    World *world;
    int64_t ticks; /* run so far */
    Arena arena;
    LIST(Node) nodes;
    size_t snapshot_bytes;
    Snapshot scratch;
    LIST(int) path;
} Tree;

static inline void tree_tick(Tree *tree, unsigned buttons) {
    world_tick(tree->world, (Input[MAX_PLAYERS]){{.buttons = (uint16_t)buttons}}, NULL);
    tree->ticks++;
}

/* For one that took long to reach. The world is in its state. */
void tree_keep(Tree *tree, int node);

/* Puts the world in that node's state, and keeps a snapshot of it. */
void tree_go_to(Tree *tree, int node);

/* Lists in `path` the nodes from this one back to, but without, the root. */
void tree_trace(Tree *tree, int node);

/* Drops snapshots until they take at most this much, or only the root's is left. */
void tree_thin(Tree *tree, size_t bytes);

void tree_free(Tree *tree);
