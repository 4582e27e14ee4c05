/* What a game reports to the `measure` command: how its moves really behave under a tuning. The
 * game finds out by playing them on a TestCourse. */
#pragma once

#include "core/arena.h"
#include "core/text.h"
#include "core/vec.h"

typedef struct Measurement {
    const char *name, *unit;
    double asked, measured; /* what the tuning says, and what the simulation did */
} Measurement;

/* A move that the tuning turns off is left out. So is one that never happened when it was tried. */
typedef struct Measurements {
    Measurement items[64];
    int count;
    ShortText never_fired; /* a list of the second kind, such as "jump, wall_jump" */
} Measurements;

typedef LIST(Vec2) Points;

/* How high and how far one combination of moves takes the player. */
typedef struct Reach {
    unsigned moves; /* the game's own bits for the combination */
    ShortText name;
    double ledge, gap;   /* whole pixels; INFINITY if the moves can go on for ever */
    Points arc;          /* of the feet over that gap, from its near edge */
    bool is_lower_bound; /* more may be possible, so the arc is not drawn */
} Reach;

typedef struct Reaches {
    Reach items[32];
    int count;
} Reaches;

/* A move's speed over time. */
typedef struct SpeedCurve {
    const char *name;
    Points points; /* seconds, and px/s */
} SpeedCurve;

typedef struct SpeedCurves {
    SpeedCurve items[8];
    int count;
} SpeedCurves;
