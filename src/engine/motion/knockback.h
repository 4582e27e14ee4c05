/* Knockback: the dash's burst (motion/burst.h), from rest to rest.
 *
 * While it lasts it takes the place of the character's own velocity, so it covers an exact
 * distance whatever the character was doing. A hit's power multiplies that distance and leaves the
 * time alone, so twice the power is also twice the peak speed. */
#pragma once

#include "core/field.h"
#include "core/timer.h"
#include "motion/burst.h"

typedef struct KnockbackTuning {
    double distance, duration, accel_time;
} KnockbackTuning;

/* Zeroed, it is at rest. */
typedef struct Knockback {
    int start_tick;
    Vec2 direction;
    Burst burst;
} Knockback;

extern const Field KNOCKBACK_TUNING_FIELDS[], KNOCKBACK_FIELDS[];

/* Replaces any that is under way. `direction` is a unit vector. Power 0 does nothing. */
void knockback_begin(Knockback *knockback, const KnockbackTuning *tuning, Vec2 direction,
                     double power);

/* Whether it moves the character in this tick, and if so how far. */
bool knockback_step(Knockback *knockback, Clock clock, Vec2 *distance);
