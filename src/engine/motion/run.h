/* Running: a speed ratio that climbs to 1 while a direction is held and sinks to 0 when it is not.
 *
 *     speed = run.speed * ease(ratio) * throttle
 *
 * The direction only changes at ratio 0, so letting go slides on the same way and turning round
 * passes through zero. A tick's distance is the area under the easing curve, so it is the same at
 * any tick rate.
 *
 * Speed that comes from outside (a lift, a wall jump, a crate) is not part of the ratio. It is a
 * separate carried velocity that halves at a steady pace. */
#pragma once

#include "core/ease.h"
#include "core/field.h"

/* The [run] section of the tuning, in pixels and seconds. docs/tuning.md explains each key. */
typedef struct RunTuning {
    double speed, accel_time, decel_time;
    Ease ease;
    double air_control;
    double carry_ground_time, carry_air_time, carry_against_time;
} RunTuning;

/* A character's horizontal motion. A zeroed Run is at rest. */
typedef struct Run {
    double ratio;    /* from 0 at rest to 1 at top speed, before easing */
    int direction;   /* -1 or 1; 0 before the first step */
    double throttle; /* from 0 to 1: how far the stick is pushed towards `direction`, smoothed */
    double carried;  /* px/s of speed from outside, such as a moving platform */
} Run;

/* The field tables of RunTuning and Run. */
extern const Field RUN_TUNING_FIELDS[], RUN_FIELDS[];

/* Advances by dt with the stick at -1 to 1, and returns the distance moved. */
double run_step(Run *run, const RunTuning *tuning, double stick, bool grounded, double dt);

/* The speed at this instant, carried speed included. Negative is leftward. */
double run_velocity(const Run *run, const RunTuning *tuning);

/* Sets the run to this velocity, as if the stick had been held long enough to reach it. Call it
 * when another move hands control back to the run. */
void run_resume(Run *run, const RunTuning *tuning, double velocity, double stick);

/* The same tuning on slippery ground, where a full run takes `distance` pixels to stop. */
RunTuning run_sliding(const RunTuning *tuning, double distance);

/* Call when a wall on this side (-1 or 1) has stopped the character, to drop its speed that way. */
void run_meet_wall(Run *run, int side, double stick);
