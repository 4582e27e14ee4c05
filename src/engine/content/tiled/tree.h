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

/* The value of an attribute, or NULL. */
const char *node_attribute(const Node *node, const char *name);

/* The first child with this name, or NULL. `node` may be NULL. */
const Node *node_child(const Node *node, const char *name);

/* The next sibling with the same name, or NULL. */
const Node *node_next_alike(const Node *node);

/* The text inside an element, or "". */
const char *node_text(const Node *node);

/* The state that the XML and JSON parsers share as they build a tree. */
typedef struct TreeBuilder {
    Arena *arena;
    const char *path;
    Problems *problems;
    Bytes bytes;
    Node *root;
    int count; /* of elements and attributes */
    bool failed;
} TreeBuilder;

/* Adds an element, as the root if `parent` is NULL. Over MAX_ELEMENTS it sets `failed`, but it
 * always returns a node. */
Node *tree_add(TreeBuilder *builder, Node *parent, const char *name, int line);

/* Adds an attribute whose value is `length` bytes long. */
void tree_set(TreeBuilder *builder, Node *node, const char *name, const char *value, size_t length);

/* Parses XML into the builder's tree. */
void tree_from_xml(TreeBuilder *builder, Bytes bytes);

/* Parses JSON into the builder's tree. */
void tree_from_json(TreeBuilder *builder, Bytes bytes);
