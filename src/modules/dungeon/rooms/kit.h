/* A kit is a map that holds the parts of a wing which are not rooms: hallways, the seals that close
 * unused doors, the rock around everything, and the backdrop. It also gives a wing its own tileset
 * and enemies. */
#pragma once

#include "content/level.h"
#include "dungeon/rooms/blocks.h"

#define PIECE_CLASS "piece"
#define REPLACES_PROPERTY "replaces" /* of a layer of stand-ins */

typedef enum {
    PIECE_SEAL, /* the first of four seals, in the order of Side */
    PIECE_HALLWAY = PIECE_SEAL + SIDE_COUNT,
    PIECE_SHAFT,
    PIECE_ROCK,
    PIECE_COUNT,
} KitPiece;

typedef struct Kit {
    const Level *map;
    LIST(CellRange) variants[PIECE_COUNT];
} Kit;

/* Whether a map's file is named "kit", whatever its extension. */
bool map_is_kit(const Level *map);

/* Fills in a kit from its map, which must outlive it and whose arena it uses. Reports every
 * mistake, and returns false if there were any. */
bool kit_read(Kit *kit, Level *map, Problems *problems);

/* Returns the kit's tiles for a piece. The block's position picks among the piece's variants. */
CellRange kit_piece(const Kit *kit, KitPiece piece, Blocks block);
