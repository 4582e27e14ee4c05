/* Finds the widest gap or the highest ledge that some moves can reach. It searches for the best
 * timing of the presses, and then tries real gaps and ledges, to the pixel. */
#pragma once

#include "sim/game.h"
#include "sim/measurement.h"

typedef enum {
    REACH_GAP,
    REACH_LEDGE,           /* from its foot */
    REACH_LEDGE_FROM_AFAR, /* with a run-up, for a player who cannot steer in the air */
} ReachKind;

typedef struct ReachTest {
    const Game *game;
    const Tuning *tuning; /* with the moves that are not to be used turned off */
    ReachKind kind;
    unsigned jump_button, dash_button; /* masks; 0 for one that is not to be pressed */
    bool jumps_in_air;                 /* the timing of the later presses of jump matters */
    double run_up_seconds;             /* that it takes to get to full speed */
    bool (*is_rising)(const Entity *player);
} ReachTest;

/* The gap or the height in whole pixels; INFINITY if it has no limit. The path of the feet is added
 * to `arc`, in `arena`, unless that is NULL. */
double reach_measure(const ReachTest *test, Points *arc, Arena *arena);
