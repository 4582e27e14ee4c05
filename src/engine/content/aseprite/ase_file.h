/* An .aseprite file as plain structs, with its pixels still compressed.
 *
 * A sprite is a grid of layers and frames. A cel is what one layer shows in one frame: an image and
 * a position. The format is described in docs/ase-file-specs.md, in Aseprite's repository. */
#pragma once

#include "content/aseprite/blend.h"
#include "content/sprites/slices.h"

enum { ASE_RGBA = 4, ASE_GREY = 2, ASE_INDEXED = 1 }; /* the bytes in a pixel */

typedef struct AsePalette {
    Colour colours[256];
} AsePalette;

/* The pixels of a cel or a tileset, or the tiles of a tilemap's cel, row by row. */
typedef struct AseImage {
    int width, height; /* of one tile in a tileset; in tiles in a tilemap */
    int item_bytes;    /* of a pixel or a tile */
    uint64_t size;     /* in bytes, once it is unpacked */
    const unsigned char *compressed;
    size_t compressed_size;
    const unsigned char *bytes;                      /* NULL until it is unpacked */
    uint32_t id_bits, flip_x, flip_y, flip_diagonal; /* the masks for a tilemap's tiles */
    bool is_listed;                                  /* in AsePicture.to_unpack */
} AseImage;

typedef struct AseTileset {
    uint32_t id, count;
    const char *name;
    bool is_zero_empty; /* whether tile 0 stands for no tile */
    AseImage *tiles;    /* one below another; NULL if they are kept in another file */
} AseTileset;

typedef struct AseLayer AseLayer;
struct AseLayer {
    const char *name;
    AseLayer *parent; /* the group that holds it, or NULL */
    int index;        /* from the bottom; a group comes just before its contents */
    int last;         /* the index of the last layer inside a group */
    int depth;
    int order; /* among the layers that its cels' z-indexes can move them past */
    int children;
    bool is_group, is_shown;
    BlendMode mode;
    int opacity;
    const AseTileset *tileset; /* NULL unless it is a tilemap layer */
};

typedef struct AseCel {
    const AseLayer *layer;
    AseImage *image; /* linked cels share one */
    int x, y, z_index, opacity;
} AseCel;

typedef struct AseFrame {
    int milliseconds;
    const AsePalette *palette; /* NULL unless the sprite is indexed */
    LIST(AseCel) cels;         /* of the layers that are shown, in the order of the layers */
} AseFrame;

typedef struct AseFile {
    int width, height;
    int pixel_bytes;
    int transparent_index;
    /* Whether a group is drawn by itself and then blended, as a layer is. If not, its contents are
     * drawn straight onto what lies below, and its own opacity and blend mode mean nothing. */
    bool composes_groups;
    const AseLayer *background; /* NULL if there is none, or it is hidden */
    LIST(AseLayer *) layers;
    LIST(AseFrame) frames;
    LIST(Clip) tags; /* may run past the last frame */
    Slices slices;
} AseFile;

/* Whether a path ends in .aseprite or .ase. */
bool ase_is_named(const char *path);

/* Reads a file into the arena. The result points into `bytes`. Returns false after an error. */
bool ase_parse(AseFile *file, Bytes bytes, const char *path, Arena *arena, Problems *problems);
