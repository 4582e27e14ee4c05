#include "motion/burst.h"

const Field BURST_FIELDS[] = {
    {FIELD(Burst, distance)},    {FIELD(Burst, duration)},   {FIELD(Burst, accel_time)},
    {FIELD(Burst, entry_speed)}, {FIELD(Burst, exit_speed)}, {0},
};

/* So that a duration of whole ticks, such as 0.2 s at 60 Hz, is not rounded into one tick more. */
static const double TIME_TOLERANCE = 1e-9;

double burst_peak_speed(const Burst *burst) {
    double brake_time = burst->duration - burst->accel_time;
    double ends = burst->entry_speed * burst->accel_time + burst->exit_speed * brake_time;
    return (2 * burst->distance - ends) / burst->duration;
}

/* The distance covered in `time` by a speed that goes evenly from `from` to `to` in `span`. */
static double ramp_distance(double from, double to, double span, double time) {
    return (from + (to - from) * time / (2 * span)) * time;
}

double burst_distance_at(const Burst *burst, double time) {
    if (time <= 0) return 0;
    if (time >= burst->duration) return burst->distance;
    double peak = burst_peak_speed(burst);
    if (time < burst->accel_time)
        return ramp_distance(burst->entry_speed, peak, burst->accel_time, time);

    /* Measured back from the end, so that the end is exact. */
    double brake_time = burst->duration - burst->accel_time, left = burst->duration - time;
    return burst->distance - ramp_distance(burst->exit_speed, peak, brake_time, left);
}

double burst_time_at(const Burst *burst, int tick, Clock clock) {
    double time = (double)tick / clock.rate;
    return time + TIME_TOLERANCE >= burst->duration ? burst->duration : time;
}
