/* Time in the simulation is a tick number.
 *
 * Nothing counts down. State holds the tick at which a thing happened, and code asks how long ago
 * that was. A Timer adds a named phase to that, which makes it a coroutine made of data: the
 * phase is where to resume, and it can be saved, hashed and sent like any other number. */
#pragma once

#include <math.h>
#include <stdbool.h>

#include "core/limits.h"

/* A tick so long ago that no window of time still holds it. */
enum { NEVER = -MAX_TICKS };

/* The tick that is being run, and how many make a second. */
typedef struct Clock {
    int tick;
    int rate;
} Clock;

typedef struct Timer {
    int phase;
    int since;
} Timer;

static inline double clock_dt(Clock clock) { return 1.0 / clock.rate; }

/* The nearest whole number of ticks to a time that is not negative, up to MAX_TICKS. */
static inline int clock_ticks(Clock clock, double seconds) {
    double ticks = seconds * clock.rate + 0.5;
    return ticks < MAX_TICKS ? (int)ticks : MAX_TICKS;
}

/* Whether `tick` was at most this long ago. With 0 seconds, whether it is now. */
static inline bool clock_within(Clock clock, int tick, double seconds) {
    return clock.tick - tick <= clock_ticks(clock, seconds);
}

/* Whether this much time has gone by since `tick` began. */
static inline bool clock_passed(Clock clock, int tick, double seconds) {
    return clock.tick - tick >= clock_ticks(clock, seconds);
}

static inline void timer_enter(Timer *timer, int phase, Clock clock) {
    *timer = (Timer){phase, clock.tick};
}
