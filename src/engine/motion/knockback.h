/* Knockback: being thrown an exact distance in an exact time, starting and ending at rest (see
 * motion/burst.h).
 *
 * While it lasts it replaces the character's own velocity, so the distance is the same whatever the
 * character was doing. A hit's power multiplies the distance and leaves the time alone, so twice
 * the power is also twice the peak speed. */
#pragma once

#include "core/field.h"
#include "core/timer.h"
#include "motion/burst.h"

/* The [knockback] section of the tuning, in pixels and seconds, for a hit of power 1. */
typedef struct KnockbackTuning {
    double distance, duration, accel_time;
} KnockbackTuning;

/* A knockback under way. A zeroed one does nothing. */
typedef struct Knockback {
    int start_tick;
    Vec2 direction;
    Burst burst;
} Knockback;

/* The field tables of KnockbackTuning and Knockback. */
extern const Field KNOCKBACK_TUNING_FIELDS[], KNOCKBACK_FIELDS[];

/* Starts a knockback, replacing any that is under way. `direction` is a unit vector. A power of 0
 * does nothing. */
void knockback_begin(Knockback *knockback, const KnockbackTuning *tuning, Vec2 direction,
                     double power);

/* Call once a tick. Returns whether the knockback moves the character in this tick, and if so sets
 * `distance` to how far. */
bool knockback_step(Knockback *knockback, Clock clock, Vec2 *distance);
