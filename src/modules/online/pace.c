#include "online/pace.h"

#include <math.h>

#include "core/maths.h"

/* It covers a frame's wait, and two or three lost messages in a row. */
static const double MARGIN = 0.06;

static const double FASTER = 0.1, SLOWER = 0.02, LARGEST_SLEW = 0.4;
enum { SAMPLES_TO_BEGIN = 4 };

void pace_note(Pace *pace, double offset) {
    pace->offsets[pace->sample_count++ % PACE_SAMPLES] = offset;
}

void pace_advance(Pace *pace, double time, bool is_urgent) {
    double passed = time - pace->last_time, wanted = pace->offsets[0];
    pace->last_time = time;
    if (pace->sample_count < SAMPLES_TO_BEGIN) return;
    for (int i = 1; i < lesser_int(pace->sample_count, PACE_SAMPLES); i++)
        wanted = greater(wanted, pace->offsets[i]);
    double error = wanted + MARGIN - pace->lead;
    bool jumps = !pace->is_running || fabs(error) > (is_urgent ? MARGIN : LARGEST_SLEW);
    pace->lead += jumps ? error : clamp(error, -SLOWER * passed, FASTER * passed);
    pace->is_running = true;
}
