/* Keeps a client's clock ahead of the server's. The client must run tick N just early enough for
 * its input to arrive before the server runs tick N.
 *
 * Each message carries the client's time. The server answers with how far its own clock was past
 * that time when the message arrived. The client leads by the largest recent answer, plus a
 * margin. This needs no estimate of the round trip, and has no feedback loop that could
 * oscillate. */
#pragma once

#include <stdbool.h>

enum { CLOCK_SYNC_SAMPLES = 40 };

/* A zeroed ClockSync has not started. All times are in seconds. */
typedef struct ClockSync {
    double offsets[CLOCK_SYNC_SAMPLES]; /* a ring buffer of the server's latest answers */
    int sample_count;
    bool is_running;
    /* What to add to the client's own time to get the level time that it should be at. */
    double lead;
    double last_time;
} ClockSync;

/* Records one answer from the server. */
void clock_sync_add_sample(ClockSync *clock_sync, double offset);

/* Moves the clock on to the client's own `time`. Small errors are corrected by running a little
 * fast or slow, which the player does not notice, and large ones by a jump. If `is_urgent`, all
 * but the smallest errors are corrected by a jump. */
void clock_sync_advance(ClockSync *clock_sync, double time, bool is_urgent);

/* The time in the level up to which the client should have predicted. */
static inline double clock_sync_level_time(const ClockSync *clock_sync) {
    return clock_sync->last_time + clock_sync->lead;
}
