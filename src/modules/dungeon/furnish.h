/* Private to the builder: which of a room's objects a wing gets, and their ids there. */
#pragma once

#include "dungeon/collage.h"
#include "dungeon/wing.h"

typedef struct Furnishing {
    const Game *game;
    const Room *room;
    const WingRoom *placed;
    int index; /* in the wing */
    bool keeps_start;
} Furnishing;

void furnish(Collage *collage, Furnishing furnishing);
