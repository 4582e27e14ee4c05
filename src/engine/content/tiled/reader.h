/* Private to content/tiled/: the state of one load, and typed access to attributes.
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
    Arena scratch; /* holds the parsed trees until the load is over */
    Problems *problems;
    LIST(KnownFile) files;
    int64_t tile_count;
    int object_count;
    bool gave_up; /* a limit was passed, and going on would only cost time */
} TiledReader;

/* ---- values.c ---- */

/* The attribute `name` as a number from `min` to `max`, or `fallback` if it is absent. */
double read_number(TiledReader *reader, const Node *node, const char *name, double fallback,
                   double min, double max);

/* An attribute as a coordinate or a size, within MAX_COORDINATE. */
double read_length(TiledReader *reader, const Node *node, const char *name, double fallback);

/* An attribute as a whole number from `min` to `max`. */
int read_int(TiledReader *reader, const Node *node, const char *name, int fallback, int min,
             int max);

/* An attribute as a bool. */
bool read_flag(const Node *node, const char *name, bool fallback);

/* Whether an attribute is present and has this value. */
bool read_is(const Node *node, const char *name, const char *value);

/* An attribute as a string that lasts as long as the level. */
const char *read_text(TiledReader *reader, const Node *node, const char *name,
                      const char *fallback);

/* An element's class, whether the file calls it `class` or `type`. */
const char *read_class(TiledReader *reader, const Node *node, const char *fallback);

/* An attribute as a colour. */
Colour read_colour(TiledReader *reader, const Node *node, const char *name, Colour fallback);

/* The <image> inside an element. Its path is NULL if there is none. */
Image read_image(TiledReader *reader, const Node *owner);

/* The custom properties of an element. `object_id` is for messages, and may be 0. */
Properties read_properties(TiledReader *reader, const Node *owner, int object_id);

/* Turns the root element of a tileset or template file into its content. NULL after an error. */
typedef const void *FileReader(TiledReader *reader, const Node *root);

/* Reads the file that the attribute `name` names, whose root element must be `root`. Each file is
 * read only once, and later calls return the same content. */
const void *read_named_file(TiledReader *reader, const Node *node, const char *name,
                            const char *root, FileReader *read);

/* ---- tileset.c ---- */

/* Reads a <tileset>, from its `source` file if it has one. NULL if that file cannot be read, or is
 * built into Tiled. */
const Tileset *read_tileset(TiledReader *reader, const Node *node);

/* A FileReader for a template file. Returns its Object, or NULL after an error. */
const void *read_template(TiledReader *reader, const Node *root);

/* ---- objects.c ---- */

/* Reads one object. What the element leaves out comes from the template `base`, which may be NULL.
 * `gids` is the level whose tilesets give a gid its meaning. */
Object read_object(TiledReader *reader, const Node *node, const Object *base, const Level *gids);

/* Adds every object of a group to `objects`, moved by `offset`. `template_reader` reads the
 * template files that they name. */
void read_objects(TiledReader *reader, const Node *group, Vec2 offset, FileReader *template_reader,
                  Objects *objects);

/* ---- classes.c ---- */

/* Gives a finished map the class defaults of its Tiled project, if it has one. */
void read_class_defaults(TiledReader *reader, const Node *map);

/* ---- cells_reader.c ---- */

/* Reads a tile layer's data into layer->cells. */
void read_cells(TiledReader *reader, const Node *node, Layer *layer);

/* Checks the sizes of all layers against the limits, before any of their data is unpacked. */
bool check_declared_tiles(TiledReader *reader, const Node *parent);
