/* What a game reports to the `measure` command: how its moves really behave under a tuning. The
 * game finds out by playing them on a TestCourse. */
#pragma once

#include "core/arena.h"
#include "core/text.h"
#include "core/vec.h"

/* One row of the table that `measure` prints. */
typedef struct Measurement {
    char name[48];
    const char *unit;
    double asked, measured; /* what the tuning says, and what the simulation did */
} Measurement;

/* The whole table. Leave out a move that the tuning turns off, or that failed to happen when
 * tried. */
typedef struct Measurements {
    Measurement items[128];
    int count;
    ShortText never_fired; /* the moves that failed to happen, such as "jump, wall_jump" */
} Measurements;

/* Adds a row, if there is room. */
void measurements_add(Measurements *results, const char *name, const char *unit, double asked,
                      double measured);

typedef LIST(Vec2) Points;

/* How high and how far one combination of moves takes the player. */
typedef struct Reach {
    unsigned moves; /* the game's own bits for the combination */
    ShortText name;
    /* The highest ledge and widest gap, in whole pixels; INFINITY if unlimited. */
    double ledge, gap;
    Points arc;          /* the path of the feet over that gap, from its near edge */
    bool is_lower_bound; /* more may be possible, so the arc is not drawn */
} Reach;

/* The reach of each combination of moves. */
typedef struct Reaches {
    Reach items[32];
    int count;
} Reaches;

/* A move's speed over time. */
typedef struct SpeedCurve {
    const char *name;
    Points points; /* x is the time in seconds, and y the speed in px/s */
} SpeedCurve;

/* The curves that `measure --plot` draws. */
typedef struct SpeedCurves {
    SpeedCurve items[8];
    int count;
} SpeedCurves;
