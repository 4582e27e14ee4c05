/* Decides when a client's connection is too poor to play on. While it is, the player is warned. If
 * that goes on, or keeps coming back, the client gives up; a single spike is too short for that. */
#pragma once

#include <stdbool.h>

/* How long a connection may be poor before the client gives up. It outlasts one spike, which
 * ends within SILENCE_SECONDS, and the few seconds that the clock then needs to settle. */
#define LONGEST_POOR_SECONDS 10.0

/* A zeroed one means a good connection. */
typedef struct ConnectionQuality {
    bool is_poor;
    double poor_until;
    /* Rises while the connection is poor, and falls at half that rate while it is good. */
    double poor_seconds;
} ConnectionQuality;

/* Call this in each frame, with the frame's length in `seconds`. `is_failing` is whether the
 * player is frozen just now, or their input or hits are not counting. */
void connection_quality_update(ConnectionQuality *quality, double now, double seconds,
                               bool is_failing);

/* Whether the connection has been poor for so long that the client should leave. */
static inline bool connection_quality_should_give_up(const ConnectionQuality *quality) {
    return quality->poor_seconds >= LONGEST_POOR_SECONDS;
}
