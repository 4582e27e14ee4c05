/* A Tiled file as a tree of elements, in the shape that its XML form has.
 *
 * The JSON form is translated into the same tree, so every rule about maps is written once. A list
 * of tile numbers always arrives as comma-separated text. */
#pragma once

#include "core/os.h"

typedef struct Attribute {
    const char *name, *value;
} Attribute;

typedef struct Node {
    const char *name;
    FileLocation location;
    LIST(Attribute) attributes;
    char *text; /* or NULL */
    struct Node *parent, *first_child, *last_child, *next;
} Node;

/* Reads XML or JSON, whichever the bytes are. NULL after an error. `root` is the element that is
 * expected, or NULL for any of Tiled's. Nodes point to `path` and into `bytes`, which are
 * overwritten: a large layer is then never in memory twice. */
Node *tree_parse(Arena *arena, Bytes bytes, const char *path, const char *root, Problems *problems);

const char *node_attribute(const Node *node, const char *name);
const Node *node_child(const Node *node, const char *name);
const Node *node_next_alike(const Node *node);
const char *node_text(const Node *node);

/* For the two parsers. */
typedef struct TreeBuilder {
    Arena *arena;
    const char *path;
    Problems *problems;
    Bytes bytes;
    Node *root;
    int count; /* of elements and attributes */
    bool failed;
} TreeBuilder;

/* Sets `failed` when there are too many, but always gives a node. */
Node *tree_add(TreeBuilder *builder, Node *parent, const char *name, int line);
void tree_set(TreeBuilder *builder, Node *node, const char *name, const char *value, size_t length);

void tree_from_xml(TreeBuilder *builder, Bytes bytes);
void tree_from_json(TreeBuilder *builder, Bytes bytes);
