/* Private to the tiled_*.c files: the state of one load, and typed access to attributes.
 *
 * A bad value is reported and replaced by its fallback, and reading goes on, so that one run finds
 * every mistake. */
#pragma once

#include "content/level.h"
#include "content/tiled/tree.h"

/* An external tileset or template, which is read once however often it is named. */
typedef struct KnownFile {
    const char *path, *root;
    const void *content; /* NULL if it could not be read */
} KnownFile;

typedef struct TiledReader {
    Level *level;
    Arena *arena;  /* the level's */
    Arena scratch; /* trees, until the load is over */
    Problems *problems;
    LIST(KnownFile) files;
    int64_t tile_count;
    int object_count;
    bool gave_up; /* a limit was passed, and going on would only cost time */
} TiledReader;

/* tiled_values.c */
double read_number(TiledReader *reader, const Node *node, const char *name, double fallback,
                   double min, double max);
double read_length(TiledReader *reader, const Node *node, const char *name, double fallback);
int read_int(TiledReader *reader, const Node *node, const char *name, int fallback, int min,
             int max);
bool read_flag(const Node *node, const char *name, bool fallback);
bool read_is(const Node *node, const char *name, const char *value);
const char *read_text(TiledReader *reader, const Node *node, const char *name,
                      const char *fallback);
const char *read_class(TiledReader *reader, const Node *node, const char *fallback);
Colour read_colour(TiledReader *reader, const Node *node, const char *name, Colour fallback);
Image read_image(TiledReader *reader, const Node *owner);
Properties read_properties(TiledReader *reader, const Node *owner, int object_id);

/* Reads the file that an attribute names, with `read`, unless that has been done before. */
typedef const void *FileReader(TiledReader *reader, const Node *root);
const void *read_named_file(TiledReader *reader, const Node *node, const char *name,
                            const char *root, FileReader *read);

/* tiled_tileset.c. Follows `source`. NULL if that cannot be read, or is built into Tiled. */
const Tileset *read_tileset(TiledReader *reader, const Node *node);

/* tiled_objects.c */
void read_objects(TiledReader *reader, const Node *group, Vec2 offset, Objects *objects);
const void *read_template(TiledReader *reader, const Node *root);

/* tiled_classes.c. Gives a finished map the class defaults of its Tiled project, if it has one. */
void read_class_defaults(TiledReader *reader, const Node *map);

/* tiled_cells.c */
void read_cells(TiledReader *reader, const Node *node, Layer *layer);

/* Holds the sizes of all layers against the limits, before any of their data is unpacked. */
bool check_declared_tiles(TiledReader *reader, const Node *parent);
