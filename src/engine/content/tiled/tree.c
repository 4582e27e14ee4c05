#include "content/tiled/tree.h"

#include <string.h>

const char *node_attribute(const Node *node, const char *name) {
    for (int i = 0; i < node->attributes.count; i++)
        if (strcmp(node->attributes.items[i].name, name) == 0)
            return node->attributes.items[i].value;
    return NULL;
}

static const Node *first_named(const Node *node, const char *name) {
    while (node && strcmp(node->name, name) != 0) node = node->next;
    return node;
}

const Node *node_child(const Node *node, const char *name) {
    return node ? first_named(node->first_child, name) : NULL;
}

const Node *node_next_alike(const Node *node) { return first_named(node->next, node->name); }

const char *node_text(const Node *node) { return node->text ? node->text : ""; }

static void count_one(TreeBuilder *builder, FileLocation location) {
    if (++builder->count != MAX_ELEMENTS + 1) return;
    fail(builder->problems, location, "over the limit of %d elements and attributes", MAX_ELEMENTS);
    builder->failed = true;
}

Node *tree_add(TreeBuilder *builder, Node *parent, const char *name, int line) {
    Node *node = ARENA_NEW(builder->arena, Node, 1);
    node->name = arena_text(builder->arena, name);
    node->location = location_in(builder->path, line);
    node->parent = parent;
    count_one(builder, node->location);
    if (!parent) return builder->root = node;
    if (parent->last_child) parent->last_child->next = node;
    else parent->first_child = node;
    return parent->last_child = node;
}

void tree_set(TreeBuilder *builder, Node *node, const char *name, const char *value,
              size_t length) {
    count_one(builder, node->location);
    Attribute attribute = {arena_text(builder->arena, name),
                           arena_text_part(builder->arena, value, length)};
    *LIST_PUSH(builder->arena, &node->attributes) = attribute;
}
