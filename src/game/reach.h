/* The level designer's table: the highest ledge and the widest gap for each combination of moves.
 *
 * The timing of the presses is searched for in the real simulation. Each figure is then found on a
 * real ledge or gap, to the pixel, so it includes the player's width and every kind of grace. */
#pragma once

#include "game/game.h"

enum { WITH_JUMP = 1, WITH_AIR_JUMP = 2, WITH_DASH = 4, WITH_WALL_JUMP = 8 };

typedef LIST(Vec2) Points;

typedef struct Reach {
    unsigned moves;
    Words name;
    double ledge, gap; /* whole pixels; INFINITY if the moves can go on for ever */
    Points arc;        /* of the feet over that gap, from its near edge */
} Reach;

/* A move that the tuning turns off is left out. */
typedef struct Reaches {
    Reach items[10];
    int count;
} Reaches;

Reaches measure_reach(const Tuning *tuning, Arena *arena);
