/* A level: what a Tiled map or an LDtk level says, as plain data that never changes once it is
 * built.
 *
 * It can come from a file (content/worlds/map_loader.h) or be put together in memory. Groups are
 * already folded into their layers, templates into their objects, and layer offsets into the
 * objects' positions. What collides is decided in physics/, and what comes alive in sim/. */
#pragma once

#include "content/cells.h"
#include "content/picture.h"
#include "core/text.h"
#include "core/transform.h"

enum { LEVEL_VERSION = 1 }; /* the map property `rollick_version`; 1 if absent */

/* Classes that only change what is shown; see docs/camera.md. */
#define CAMERA_ZONE_CLASS "camera_zone"
#define COVER_CLASS "cover"

/* The type of a property that names an object. */
#define REFERENCE_TYPE "object"

typedef struct Property {
    const char *name, *value;
    FileLocation location;
    const char *type; /* Tiled's word, such as "object"; "" for a string */
} Property;

/* A list of properties. If a name appears twice, the later one counts. */
typedef LIST(Property) Properties;

/* The bits of TileUse.flips. A diagonal flip is applied before the other two. */
enum { FLIP_DIAGONAL = 1, FLIP_VERTICAL = 2, FLIP_HORIZONTAL = 4, GID_FLIP_SHIFT = 29 };

typedef struct Tileset Tileset;

/* One use of a tile, in a cell or as an object: which tile, and how it is flipped. */
typedef struct TileUse {
    const Tileset *tileset; /* NULL if the map has no tileset for it */
    int id;
    unsigned flips;
} TileUse;

typedef enum {
    SHAPE_RECTANGLE,
    SHAPE_POINT,
    SHAPE_ELLIPSE,
    SHAPE_CAPSULE,
    SHAPE_POLYGON,
    SHAPE_POLYLINE,
    SHAPE_TEXT,
    SHAPE_TILE,
} Shape;

/* Tiled's words for shapes, kinds of layer, and a tileset's anchors by rows. Each ends with NULL.
 */
extern const char *const SHAPE_NAMES[], *const LAYER_KIND_NAMES[], *const ANCHOR_NAMES[];

typedef struct Object {
    int id; /* Tiled's, which stays the same while the map is edited */
    const char *name, *class;
    Shape shape;
    Vec2 position, size;
    double degrees, opacity;
    bool hidden;
    TileUse tile;
    Colour
        icon_colour; /* LDtk shows it as an icon of its own, which no file has; else transparent */
    LIST(Vec2) points; /* from `position` */
    Properties properties;
    const Properties *inherited;     /* from its template, or NULL */
    const Properties *defaults;      /* of its class, from the Tiled project, or NULL */
    const struct Dialogue *dialogue; /* that its `dialogue` property names, or NULL */
    FileLocation location;
    int order; /* in the file; old maps have no ids to sort by */
} Object;

typedef LIST(Object) Objects;

typedef struct TileFrame {
    int id, milliseconds;
} TileFrame;

/* Only tiles that have something of their own are listed in their tileset. */
typedef struct Tile {
    int id;
    const char *class;
    Properties properties;
    Image image;    /* in a collection of images */
    PixelRect part; /* of that image */
    Objects shapes;
    LIST(TileFrame) frames;
    FileLocation location;
} Tile;

struct Tileset {
    const char *name;
    const char *source; /* its file; NULL if it is embedded */
    int tile_width, tile_height, margin, spacing;
    int columns; /* 0 for as many as its picture has room for */
    Image image; /* none in a collection of images */
    Vec2 offset;
    /* The origin of its tile objects: (0, 0) is the top left, (1, 1) the bottom right. */
    Vec2 anchor;
    bool fits_grid, keeps_aspect;
    LIST(Tile) tiles; /* by rising id */
    FileLocation location;
};

typedef struct TilesetRange {
    uint32_t first_gid;
    const Tileset *tileset;
} TilesetRange;

typedef enum { LAYER_TILES, LAYER_OBJECTS, LAYER_IMAGE, LAYER_GROUP } LayerKind;

typedef struct Layer {
    LayerKind kind;
    const char *name, *class;
    const struct Layer *group;
    Properties properties;
    bool hidden;
    double opacity;
    Colour tint;
    Vec2 offset, parallax;
    Vec2 grid;                 /* the size of its cells; 0 for the level's */
    bool scales_with_parallax; /* it looks smaller, the further away it is */
    FileLocation location;

    Cells cells;
    bool is_int_grid; /* it is a part of an LDtk IntGrid */
    Colour fill;      /* unless this is transparent, its cells are drawn in it and not as tiles */
    Objects objects;
    Objects scenery;            /* tile objects that are only drawn */
    LIST(const Object *) drawn; /* its tile objects, from back to front */
    Image image;
    bool repeats_x, repeats_y;
} Layer;

/* A map that touches this one in a world. */
typedef struct Neighbour {
    const struct Level *level; /* it is one of `parts`, and has no neighbours of its own */
    Vec2 offset;               /* add it to a point of that map, for the same point in this one */
    Box bounds;                /* in this map's coordinates */
    Box area; /* `bounds`, and for a map at the side, the open sky above it as well */
} Neighbour;

typedef struct Level {
    Arena arena;
    const char *path;
    LIST(const char *) other_files; /* its tilesets, templates, dialogues and Tiled project */
    const char *project;            /* the Tiled project that gave its class defaults, or NULL */
    bool is_map; /* read from a map file, and not from a lone tileset or template */
    bool is_from_ldtk;
    bool is_foreign; /* it was made for another game; see sim/foreign/ */
    double scale;    /* every length in its file has been divided by this */
    int tile_width, tile_height;
    CellRange extent;
    Box bounds;       /* unless this is empty, it replaces `extent`: a level may end in mid-tile */
    bool is_infinite; /* its `extent` is only what is painted */
    bool draws_leftward, draws_upward; /* the order of tiles that overlap */
    Colour background;
    Vec2 parallax_origin;
    Properties properties;
    LIST(TilesetRange) ranges;         /* by rising gid */
    LIST(const Tileset *) tilesets;    /* all that it uses, those of templates too */
    LIST(Layer *) layers;              /* in drawing order */
    LIST(const Object *) objects;      /* of all layers, by rising id */
    LIST(const Object *) camera_zones; /* those of that class, in the order of the file */

    /* For a room of a world; see content/worlds/address.h. */
    const char *world;   /* the world's file, or NULL */
    const char *address; /* what loads it again with its neighbours; `path` if it is in no world */
    bool is_listed;      /* the world has a place for it, which is `origin` */
    Vec2 origin;
    LIST(Neighbour) neighbours;

    /* For a generated level, whose `path` is only a name. */
    const char *recipe; /* the lines of a replay that make it again */
    /* Other levels whose data this one points into; they are freed with it. */
    LIST(struct Level *) parts;
} Level;

typedef struct LevelRequest {
    const char *name;
    FileLocation named_at; /* the line that asked for it, beside whose file it is sought first */
    const struct Tuning *tuning; /* for its aliases and scale; NULL for the source's own */
    const char *world;           /* that a map by itself is to be a room of, or NULL */
} LevelRequest;

/* Loads a level, which the caller will free. Returns NULL after an error. */
typedef Level *LevelSource(const void *context, LevelRequest request, Problems *problems);

/* Starts an empty level in memory. Add layers and objects, and then call level_finish. */
Level *level_new(const char *path, int tile_width, int tile_height);

/* Adds a layer in front of the others. */
Layer *level_add_layer(Level *level, LayerKind kind, const char *name);

/* Adds an object to a layer. The pointer is valid until the next is added. */
Object *level_add_object(Level *level, Layer *layer, int id, const char *class);

/* Adds a property to a list that belongs to the level. */
void level_add_property(Level *level, Properties *properties, const char *name, const char *value);

/* Sorts and indexes the objects. Call it after the last has been added. */
void level_finish(Level *level);
void level_free(Level *level);

/* Visits the map, and each tileset, template and picture that it names. */
void level_each_file(const Level *level, void (*visit)(void *context, const char *path),
                     void *context);

Box level_bounds(const Level *level);

/* Offers the name of each object, for a message about one that was mistyped. */
void level_suggest_names(const Level *level, NameSuggestion *nearest);

/* The neighbour that has this point, unless the level has it itself; or NULL. */
const Neighbour *level_neighbour_at(const Level *level, Vec2 point);

bool level_has_class(const Level *level, const char *class);

/* The first object with this name, or with this id if it is written as "@12"; or NULL. */
const Object *level_object_named(const Level *level, const char *name);

/* Finds the tileset, tile and flips that a gid stands for. */
TileUse level_tile(const Level *level, uint32_t gid);

/* A property of the map, unless that is missing or empty. */
const char *level_text(const Level *level, const char *name, const char *otherwise);

/* Its file's name without the ending, or its name in LDtk. */
ShortText level_own_name(const Level *level);

/* Its `title` property, or else its name. */
ShortText level_title(const Level *level);

/* The object with this Tiled id, or NULL. */
const Object *level_object(const Level *level, int id);

/* The class, properties, shapes and animation of a tile, or NULL if it has none. */
const Tile *tile_details(TileUse use);
const Property *property_find(const Properties *properties, const char *name);

/* A property as the files give it: the object's own, or else its template's, or else its tile's.
 * NULL if none of them has it. */
const Property *object_saved_property(const Object *object, const char *name);

/* A property as Tiled shows it: object_saved_property, or else the default of the object's
 * class. */
const Property *object_property(const Object *object, const char *name);

/* ---- level_settings.c: for the readers of levels ---- */

/* Reports a `rollick_version` that this build does not read. */
bool level_check_version(const Level *level, Problems *problems);

/* Reads the dialogues that a finished level names, and checks its camera's and lights' settings. */
void level_read_settings(Level *level, Problems *problems);
