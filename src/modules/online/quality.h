/* Decides when a client's connection is too poor to play on. While it is, the player is warned. If
 * that goes on, or keeps coming back, the client gives up; a single spike is too short for that. */
#pragma once

#include <stdbool.h>

/* A spike ends within SILENCE_SECONDS, and the client's clock settles a few seconds after it. */
#define LONGEST_POOR_SECONDS 10.0

/* Zeroed, it is good. */
typedef struct Quality {
    bool is_poor;
    double poor_until;
    double poor_seconds; /* good time takes this down again, at half the rate */
} Quality;

/* Call in each frame, with its length. `is_failing` is whether, just now, the player is frozen, or
 * its input or its hits are not counting. */
void quality_update(Quality *quality, double now, double seconds, bool is_failing);

static inline bool quality_is_hopeless(const Quality *quality) {
    return quality->poor_seconds >= LONGEST_POOR_SECONDS;
}
