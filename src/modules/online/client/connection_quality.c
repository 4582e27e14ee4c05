#include "online/client/connection_quality.h"

#include "core/maths.h"

/* A connection counts as poor for this long after a failure, so that the warning does not
 * flicker. */
static const double HOLD_SECONDS = 1;

/* A frame counts for at most this long. A longer one is caused by this machine, loading a level
 * for example, and not by the connection. */
static const double LONGEST_FRAME_SECONDS = 1;

void connection_quality_update(ConnectionQuality *quality, double now, double seconds,
                               bool is_failing) {
    if (is_failing) quality->poor_until = now + HOLD_SECONDS;
    quality->is_poor = now < quality->poor_until;
    seconds = clamp(seconds, 0, LONGEST_FRAME_SECONDS);
    quality->poor_seconds =
        greater(0, quality->poor_seconds + (quality->is_poor ? seconds : -seconds / 2));
}
