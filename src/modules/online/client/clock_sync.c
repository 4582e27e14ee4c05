#include "online/client/clock_sync.h"

#include <math.h>

#include "core/maths.h"

/* Extra lead in seconds, to cover the wait for a frame and two or three lost messages in a row. */
static const double MARGIN = 0.06;

/* The clock may run fast or slow by these fractions. An error of more than LARGEST_SLEW seconds
 * makes it jump. */
static const double FASTER = 0.1, SLOWER = 0.02, LARGEST_SLEW = 0.4;
enum { SAMPLES_TO_BEGIN = 4 };

void clock_sync_add_sample(ClockSync *clock_sync, double offset) {
    clock_sync->offsets[clock_sync->sample_count++ % CLOCK_SYNC_SAMPLES] = offset;
}

void clock_sync_advance(ClockSync *clock_sync, double time, bool is_urgent) {
    double passed = time - clock_sync->last_time, wanted = clock_sync->offsets[0];
    clock_sync->last_time = time;
    if (clock_sync->sample_count < SAMPLES_TO_BEGIN) return;
    for (int i = 1; i < lesser_int(clock_sync->sample_count, CLOCK_SYNC_SAMPLES); i++)
        wanted = greater(wanted, clock_sync->offsets[i]);
    double error = wanted + MARGIN - clock_sync->lead;
    bool jumps = !clock_sync->is_running || fabs(error) > (is_urgent ? MARGIN : LARGEST_SLEW);
    clock_sync->lead += jumps ? error : clamp(error, -SLOWER * passed, FASTER * passed);
    clock_sync->is_running = true;
}
