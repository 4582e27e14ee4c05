#include "solver/search/tree.h"

#include <stdlib.h>
#include <string.h>

void tree_save_snapshot(SearchTree *tree, int index) {
    SearchNode *node = &tree->nodes.items[index];
    snapshot_save(&tree->scratch, tree->world);
    size_t size = tree->scratch.size;
    node->snapshot = memcpy(memory_resize(NULL, size), tree->scratch.bytes, size);
    node->snapshot_size = (unsigned)size;
    tree->snapshot_bytes += size;
}

void tree_go_to(SearchTree *tree, int index) {
    SearchNode *nodes = tree->nodes.items;
    tree->path.count = 0;
    int ancestor = index;
    for (; ancestor != ROOT && !nodes[ancestor].snapshot; ancestor = nodes[ancestor].parent)
        *LIST_PUSH(&tree->arena, &tree->path) = ancestor;
    if (nodes[ancestor].snapshot)
        snapshot_restore(&(Snapshot){nodes[ancestor].snapshot, nodes[ancestor].snapshot_size},
                         tree->world);

    for (int i = tree->path.count - 1; i >= 0; i--) {
        const SearchNode *step = &nodes[tree->path.items[i]];
        for (int tick = 0; tick < step->ticks; tick++) tree_tick(tree, step->buttons);
    }
    if (!nodes[index].snapshot) tree_save_snapshot(tree, index);
}

void tree_trace(SearchTree *tree, int node) {
    tree->path.count = 0;
    for (; node != ROOT; node = tree->nodes.items[node].parent)
        *LIST_PUSH(&tree->arena, &tree->path) = node;
}

static void drop(SearchTree *tree, SearchNode *node) {
    tree->snapshot_bytes -= node->snapshot_size;
    free(node->snapshot);
    node->snapshot = NULL;
    node->snapshot_size = 0;
}

void tree_drop_snapshots(SearchTree *tree, size_t bytes) {
    for (int every = 2; tree->snapshot_bytes > bytes && every / 2 < tree->nodes.count; every *= 2)
        for (int i = ROOT + 1; i < tree->nodes.count && tree->snapshot_bytes > bytes; i++)
            if (tree->nodes.items[i].depth % every) drop(tree, &tree->nodes.items[i]);
}

void tree_free(SearchTree *tree) {
    for (int i = 0; i < tree->nodes.count; i++) drop(tree, &tree->nodes.items[i]);
    snapshot_free(&tree->scratch);
    arena_free(&tree->arena);
}
