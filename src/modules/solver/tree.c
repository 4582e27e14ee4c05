#include "solver/tree.h"

#include <stdlib.h>
#include <string.h>

void tree_keep(Tree *tree, int index) {
    Node *node = &tree->nodes.items[index];
    snapshot_save(&tree->scratch, tree->world);
    size_t size = tree->scratch.size;
    node->snapshot = memcpy(memory_resize(NULL, size), tree->scratch.bytes, size);
    node->snapshot_size = (unsigned)size;
    tree->snapshot_bytes += size;
}

void tree_go_to(Tree *tree, int index) {
    Node *nodes = tree->nodes.items;
    tree->path.count = 0;
    int known = index;
    for (; known != ROOT && !nodes[known].snapshot; known = nodes[known].parent)
        *LIST_PUSH(&tree->arena, &tree->path) = known;
    if (nodes[known].snapshot)
        snapshot_restore(&(Snapshot){nodes[known].snapshot, nodes[known].snapshot_size},
                         tree->world);

    for (int i = tree->path.count - 1; i >= 0; i--) {
        const Node *step = &nodes[tree->path.items[i]];
        for (int tick = 0; tick < step->ticks; tick++) tree_tick(tree, step->buttons);
    }
    if (!nodes[index].snapshot) tree_keep(tree, index);
}

void tree_trace(Tree *tree, int node) {
    tree->path.count = 0;
    for (; node != ROOT; node = tree->nodes.items[node].parent)
        *LIST_PUSH(&tree->arena, &tree->path) = node;
}

static void drop(Tree *tree, Node *node) {
    tree->snapshot_bytes -= node->snapshot_size;
    free(node->snapshot);
    node->snapshot = NULL;
    node->snapshot_size = 0;
}

void tree_thin(Tree *tree, size_t bytes) {
    for (int every = 2; tree->snapshot_bytes > bytes && every / 2 < tree->nodes.count; every *= 2)
        for (int i = ROOT + 1; i < tree->nodes.count && tree->snapshot_bytes > bytes; i++)
            if (tree->nodes.items[i].depth % every) drop(tree, &tree->nodes.items[i]);
}

void tree_free(Tree *tree) {
    for (int i = 0; i < tree->nodes.count; i++) drop(tree, &tree->nodes.items[i]);
    snapshot_free(&tree->scratch);
    arena_free(&tree->arena);
}
