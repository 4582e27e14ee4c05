/* Private to content/ldtk/: an open project, the state of one level's load, and typed access to
 * values. A bad value is reported and replaced by its fallback, and reading goes on. */
#pragma once

#include "content/ldtk/ldtk.h"
#include "content/ldtk/outline.h"
#include "core/hash_map.h"

typedef struct LdtkTile {
    int x, y, source_x, source_y; /* in pixels: on the layer, and on the tileset's picture */
    unsigned flips;               /* as in a TileUse */
    float opacity;
} LdtkTile;

/* A layer of one level. Its long arrays are taken out of the JSON, and kept in less memory. */
typedef struct LdtkLayer {
    json_t *json;
    LIST(LdtkTile) tiles; /* from back to front */
    LIST(int) values;     /* of an IntGrid, by rows */
} LdtkLayer;

typedef struct LdtkLevel {
    json_t *json;
    Arena arena;
    json_t *layers_json;    /* NULL until the level is first loaded */
    LIST(LdtkLayer) layers; /* from back to front */
    uint64_t stamp;         /* of its own file when that was read, if it has one */
} LdtkLevel;

typedef enum { LAYER_DEFINITION, TILESET_DEFINITION, ENTITY_DEFINITION, FIELD_DEFINITION } Defined;

struct LdtkProject {
    Arena arena;
    const char *path;
    json_t *root;
    TextSpans spans;
    WorldMaps maps;
    LIST(LdtkLevel) levels; /* in the same order as `maps` */
    LIST(json_t *) definitions;
    LIST(const char *) tags;
    HashMap tag_of, definition_of, level_of_name, level_of_iid; /* each gives an index, plus 1 */
};

/* Where values are being read, for messages. */
typedef struct LdtkPlace {
    Problems *problems;
    FileLocation location;
} LdtkPlace;

/* A tileset of the level that is being loaded. */
typedef struct UsedTileset {
    Tileset *tileset; /* NULL if it has no picture */
    uint32_t first_gid;
    int rows;
    json_int_t uid;
} UsedTileset;

typedef struct LdtkReader {
    const LdtkProject *project;
    const char *folder_of; /* the project's path, to which its files' paths are relative */
    Level *level;
    LdtkPlace place;
    Arena scratch;
    LIST(UsedTileset) tilesets;
    Tileset *pictures;              /* a collection of the parts that are drawn off the grid */
    HashMap tileset_of, picture_of; /* each gives an index, plus 1 */
    HashMap id_of_iid, is_id_taken; /* for entities */
    HashMap is_tagged;              /* by gid */
    uint32_t next_gid;
    int chunks, picture_count, entity_count;
    bool gave_up; /* a limit was passed, and going on would only cost time */
} LdtkReader;

/* ---- values.c ---- */

/* A value as a number from `min` to `max`, or `fallback` if it is absent or null. `name` is for the
 * message. */
double ldtk_number_in(LdtkPlace place, const json_t *value, const char *name, double fallback,
                      double min, double max);

/* The same for an object's member. */
double ldtk_number(LdtkPlace place, const json_t *owner, const char *key, double fallback,
                   double min, double max);

/* Two members as coordinates, or 0 where one is absent. */
Vec2 ldtk_point(LdtkPlace place, const json_t *owner, const char *x, const char *y);

/* A member that is an array, from its item `first` on, as two coordinates. */
Vec2 ldtk_pair(LdtkPlace place, const json_t *owner, const char *key, size_t first);

/* A member that is a string, or "". */
const char *ldtk_text(const json_t *owner, const char *key);

/* A member as a colour; transparent if it is none. */
Colour ldtk_colour(const json_t *owner, const char *key);

/* ---- project.c ---- */

/* The definition whose uid is `owner`'s member `key`, or NULL. */
json_t *ldtk_definition(const LdtkProject *project, Defined kind, const json_t *owner,
                        const char *key);

/* The nth enum tag of a tile, or NULL. */
const char *ldtk_tag_of(const LdtkProject *project, json_int_t tileset, int id, int nth);

/* The name of the level with this iid, or NULL. */
const char *ldtk_name_of_level(const LdtkProject *project, const char *iid);

/* ---- parse_layers.c ---- */

/* Fills level->layers, unless that has been done and its file is as it was. */
bool ldtk_parse_layers(const LdtkProject *project, LdtkLevel *level, Problems *problems);

/* ---- building.c ---- */

/* Adds a layer that looks and moves as `model` does, and has no name. */
Layer *ldtk_add_layer(LdtkReader *reader, LayerKind kind, const Layer *model);

/* Sets a cell, within the limits. */
void ldtk_set_cell(LdtkReader *reader, Layer *layer, int x, int y, uint32_t gid);

/* ---- tilesets.c ---- */

/* The picture that a member names. Its path is NULL if the member is empty. */
Image ldtk_image(LdtkReader *reader, const json_t *owner, const char *key);

/* Adds a tileset to the level, unless it is there. `definition` may be NULL. */
UsedTileset ldtk_use_tileset(LdtkReader *reader, const json_t *definition);

/* Lists a tile that the level uses in its tileset, if it has enum tags. */
void ldtk_tag_tile(LdtkReader *reader, UsedTileset used, int id);

/* Call once all the tiles have been tagged. */
void ldtk_sort_tiles(LdtkReader *reader);

/* Adds a part of a picture to a layer's scenery, stretched over `box`. */
Object *ldtk_add_picture(LdtkReader *reader, Layer *layer, Image image, PixelRect part, Box box);

/* ---- tile_layers.c ---- */

/* Adds an IntGrid's values, a layer for each, inside `group`. */
void ldtk_read_values(LdtkReader *reader, const LdtkLayer *source, const Layer *group);

/* Adds the tiles of any kind of layer. They collide as `group` says, which may be NULL. */
void ldtk_read_tiles(LdtkReader *reader, const LdtkLayer *source, const Layer *look,
                     const Layer *group);

/* ---- entities.c ---- */

/* Gives each entity of a layer its object id. Call it for all layers before reading any. */
void ldtk_number_entities(LdtkReader *reader, const LdtkLayer *source);

/* Adds a layer's entities to `layer`, which must be the level's last. */
void ldtk_read_entities(LdtkReader *reader, const LdtkLayer *source, Layer *layer);

/* Adds a field that is no point to a list of properties. An array gives one for each item. */
void ldtk_read_field(LdtkReader *reader, const json_t *field, FileLocation location,
                     Properties *properties);

/* ---- entity_pictures.c ---- */

/* Adds the tile that LDtk shows for an entity, if that is in a file, to the layer's scenery. */
void ldtk_add_entity_picture(LdtkReader *reader, Layer *layer, const json_t *entity,
                             Object *object);
