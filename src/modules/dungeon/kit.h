/* A kit is the map that gives a wing all that is no room: hallways, the seals of unused doors, the
 * rock round it all, and the backdrop. */
#pragma once

#include "content/level.h"
#include "dungeon/blocks.h"

#define PIECE_CLASS "piece"

typedef enum {
    PIECE_SEAL, /* one for each side */
    PIECE_HALLWAY = PIECE_SEAL + SIDE_COUNT,
    PIECE_SHAFT,
    PIECE_ROCK,
    PIECE_COUNT,
} Piece;

typedef struct Kit {
    const Level *map;
    LIST(CellRange) variants[PIECE_COUNT];
} Kit;

/* By its file's name. */
bool kit_is_meant(const Level *map);

/* Reports every mistake. The kit keeps the map, and lives in its arena. */
bool kit_read(Kit *kit, Level *map, Problems *problems);

/* The variant for this block of a wing. */
CellRange kit_piece(const Kit *kit, Piece piece, Blocks block);
