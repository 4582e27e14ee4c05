/* Covers hide secrets, and fade while a player is behind them.
 *
 * A cover is a layer, a group or a tile object of class `cover`. It is made of pieces: rows of
 * tiles, tile objects and images. Pieces of one cover that share an edge or overlap form a patch,
 * which fades as a whole. The simulation knows nothing of this. */
#pragma once

#include "sim/world.h"

typedef struct CoverPiece {
    Box box;
    const Layer *layer;
    const Object *object; /* NULL for tiles and images */
    const Layer *cover;   /* the outermost layer or group that has the class, or else `layer` */
    int patch;
} CoverPiece;

typedef struct CoverPatch {
    double faded; /* from 0, as it was painted, to 1, invisible */
    bool is_held; /* a player is behind it; only set during covers_follow */
} CoverPatch;

/* A zeroed Covers has none. */
typedef struct Covers {
    Arena arena;
    LIST(CoverPiece) pieces;
    LIST(CoverPatch) patches;
    LIST(int) fading; /* the patches whose `faded` is not 0 */
    Grid grid;        /* of the pieces */
    int *found;       /* working space for the grid */
} Covers;

/* Replaces the covers with those of the world's level. Those that players are behind start out
 * invisible. */
void covers_begin(Covers *covers, const World *world);

/* Frees the covers, and leaves none. */
void covers_free(Covers *covers);

/* Moves each fade on by one tick. */
void covers_follow(Covers *covers, const World *world);

/* Ends each fade at once, as after seeking in a replay. */
void covers_settle(Covers *covers, const World *world);

/* Whether a layer has the class `cover`, or is in a group that has. */
bool layer_is_cover(const Layer *layer);

/* The opacity, from 0 to 1, of a layer's tile in the cell (x, y). `covers` may be NULL. */
double covers_cell_opacity(const Covers *covers, const Level *level, const Layer *layer, int x,
                           int y);

/* The same for one of a layer's tile objects. */
double covers_object_opacity(const Covers *covers, const Level *level, const Layer *layer,
                             const Object *object);

/* The same for an image layer. */
double covers_image_opacity(const Covers *covers, const Layer *layer);
