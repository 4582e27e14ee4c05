/* How fast each move goes, tick by tick, as it is played on a bare course. */
#pragma once

#include "game/reach.h"

typedef struct Curve {
    const char *name;
    Points points; /* seconds, and the mean speed of the tick around then */
} Curve;

/* The run, the jump, the dash and the knockback. */
enum { CURVE_COUNT = 4 };

void measure_curves(const Tuning *tuning, Arena *arena, Curve curves[CURVE_COUNT]);
