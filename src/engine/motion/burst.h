/* A burst covers an exact distance in an exact time: it speeds up, then brakes.
 *
 *     speed       peak
 *                 /`-.
 *          entry /    `-.  exit
 *                |  |     |
 *                0  a     T          a = accel_time, T = duration
 *
 * The distance is the area of the two trapezia, (entry + peak) a / 2 + (peak + exit)(T - a) / 2,
 * which gives the peak. From rest to rest it is 2 * distance / T. */
#pragma once

#include "core/field.h"
#include "core/timer.h"

typedef struct Burst {
    double distance, duration, accel_time;
    double entry_speed, exit_speed; /* from 0 to distance / duration */
} Burst;

extern const Field BURST_FIELDS[];

/* The speed at the end of `accel_time`, in px/s. */
double burst_peak_speed(const Burst *burst);

/* The distance covered after `time`. From `duration` on, exactly `distance`. */
double burst_distance_at(const Burst *burst, double time);

/* The seconds into the burst at the start of its tick number `tick`, counted from 0. After the last
 * tick it is exactly `duration`. */
double burst_time_at(const Burst *burst, int tick, Clock clock);
