/* Time in the simulation is a tick number.
 *
 * Nothing counts down. An entity stores the tick at which something happened, and asks how long ago
 * that was. A Timer is a small state machine: the current phase, and the tick at which that phase
 * began. Being plain numbers, it can be saved, hashed and sent over the network. */
#pragma once

#include <math.h>
#include <stdbool.h>

#include "core/limits.h"

/* The tick to store for something that has not happened. clock_within is false for it. */
enum { NEVER = -MAX_TICKS };

/* The tick that is being run, and how many make a second. */
typedef struct Clock {
    int tick;
    int rate;
} Clock;

typedef struct Timer {
    int phase; /* a value of your own enum */
    int since; /* the tick at which the phase began */
} Timer;

/* The length of a tick, in seconds. */
static inline double clock_dt(Clock clock) { return 1.0 / clock.rate; }

/* Converts seconds, which must not be negative, to the nearest whole number of ticks, up to
 * MAX_TICKS. */
static inline int clock_ticks(Clock clock, double seconds) {
    double ticks = seconds * clock.rate + 0.5;
    return ticks < MAX_TICKS ? (int)ticks : MAX_TICKS;
}

/* Whether `tick` was at most `seconds` ago. With 0 seconds, whether it is the current tick. */
static inline bool clock_within(Clock clock, int tick, double seconds) {
    return clock.tick - tick <= clock_ticks(clock, seconds);
}

/* Whether at least `seconds` have gone by since `tick` began. */
static inline bool clock_passed(Clock clock, int tick, double seconds) {
    return clock.tick - tick >= clock_ticks(clock, seconds);
}

/* Starts a phase at the current tick. */
static inline void timer_enter(Timer *timer, int phase, Clock clock) {
    *timer = (Timer){phase, clock.tick};
}
