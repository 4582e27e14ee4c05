/* Measures the player's moves by playing them in the real simulation, on an empty course, and
 * taking every figure from positions. It is the proof that the tuning means what it says. */
#pragma once

#include "game/game.h"

typedef struct Measurement {
    const char *name, *unit;
    double asked, measured;
} Measurement;

/* A move that the tuning turns off is left out. So is one that never happened when it was tried. */
typedef struct Measurements {
    Measurement items[32];
    int count;
    Words never_fired; /* a list of the second kind, such as "jump, dash" */
} Measurements;

Measurements measure_moves(const Tuning *tuning);
