/* Turns the time between frames into whole ticks, and says how far the picture is into the next.
 * It is told the time, so tests can drive it. */
#pragma once

typedef struct FrameClock {
    double owed; /* ticks that are due and have not been run; less than 1 between frames */
} FrameClock;

/* After a stall the game carries on from where it was, rather than racing to catch up. */
#define LONGEST_FRAME_SECONDS 0.1

/* How many ticks to run for a frame that took this long. */
static inline int frame_clock_advance(FrameClock *clock, double seconds, double tick_rate) {
    clock->owed += (seconds < LONGEST_FRAME_SECONDS ? seconds : LONGEST_FRAME_SECONDS) * tick_rate;
    int ticks = (int)clock->owed;
    clock->owed -= ticks;
    return ticks;
}

/* How far the frame is between two ticks, from 0 to 1. */
static inline double frame_clock_blend(const FrameClock *clock) { return clock->owed; }
