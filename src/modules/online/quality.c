#include "online/quality.h"

#include "core/maths.h"

/* It stays poor this long after a failure, so that the warning does not flicker. */
static const double HOLD_SECONDS = 1;

/* A longer frame is this machine's doing, such as loading a level, and not the connection's. */
static const double LONGEST_FRAME_SECONDS = 1;

void quality_update(Quality *quality, double now, double seconds, bool is_failing) {
    if (is_failing) quality->poor_until = now + HOLD_SECONDS;
    quality->is_poor = now < quality->poor_until;
    seconds = clamp(seconds, 0, LONGEST_FRAME_SECONDS);
    quality->poor_seconds =
        greater(0, quality->poor_seconds + (quality->is_poor ? seconds : -seconds / 2));
}
