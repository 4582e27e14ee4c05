/* Measures the player's moves by playing them in the real simulation, on an empty course, and
 * reading nothing but positions. It is the proof that the tuning means what it says. */
#pragma once

#include "game/game.h"

typedef struct Measurement {
    const char *name, *unit;
    double asked, measured;
} Measurement;

/* A move that the tuning turns off is left out. */
typedef struct Measurements {
    Measurement items[32];
    int count;
} Measurements;

Measurements measure_moves(const Tuning *tuning);
