/* Shared by roll.c and roll_measure.c. */
#pragma once

#include "game/moves/move.h"

/* The [roll] section of the tuning. docs/tuning.md explains each key. */
typedef struct RollTuning {
    bool enabled;
    int damage;
    double speed, climb, top_speed, accel_time, brake_time, bounce, height, mass, hit_speed;
} RollTuning;

/* A drop must be this many times a jump's height to bounce, so that a jump lands cleanly. */
#define BOUNCING_DROP 1.75

void roll_measure(const Tuning *tuning, Measurements *results);
