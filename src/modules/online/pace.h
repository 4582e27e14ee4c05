/* A client's clock. It must run tick N just early enough for that input to reach the server before
 * the server runs tick N.
 *
 * Each message has the client's time on it, and the server answers with how far its own clock was
 * beyond that as the message came. The worst of the recent answers, and a margin, is the lead. That
 * needs no guess at the round trip, and has no feedback that could swing. */
#pragma once

#include <stdbool.h>

enum { PACE_SAMPLES = 40 };

/* Zeroed, it has not begun. All are in seconds. */
typedef struct Pace {
    double offsets[PACE_SAMPLES]; /* a ring */
    int sample_count;
    bool is_running;
    double lead; /* of the level's clock here, over the client's own */
    double last_time;
} Pace;

void pace_note(Pace *pace, double offset);

/* Small errors are made up by running a little fast or slow, which no one sees. If `is_urgent`,
 * any error that is more than a moment is made up at once. */
void pace_advance(Pace *pace, double time, bool is_urgent);

static inline double pace_level_time(const Pace *pace) { return pace->last_time + pace->lead; }
