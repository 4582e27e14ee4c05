/* A dash: a short move of an exact distance in an exact time (see motion/burst.h), with an input
 * buffer and a cooldown.
 *
 * Keep a zeroed Dash in the entity's state, and call dash_step once a tick. It goes through the
 * phases of DashPhase: wait for a press, speed up, brake until done or cancelled, and cool down. */
#pragma once

#include "core/field.h"
#include "core/timer.h"
#include "motion/burst.h"

/* Which way a dash goes when no direction is held. */
typedef enum { DASH_NEUTRAL_BACKWARD, DASH_NEUTRAL_FORWARD } DashNeutral;

/* Whether a dash can be aimed up and down. */
typedef enum { DASH_SIDEWAYS, DASH_EIGHT_WAYS } DashDirections;

/* The [dash] section of the tuning, in pixels and seconds. docs/tuning.md explains each key. */
typedef struct DashTuning {
    double distance, duration, accel_time, cooldown, buffer_time;
    int air_count;
    bool cancel_on_opposite, air_gravity;
    DashNeutral neutral;
    DashDirections directions;
} DashTuning;

typedef enum { DASH_READY, DASH_SPEEDING_UP, DASH_BRAKING, DASH_COOLING_DOWN } DashPhase;

/* A press of the dash button, or of a button that always dashes one way. */
typedef enum { DASH_NO_PRESS, DASH_PRESS, DASH_PRESS_LEFT, DASH_PRESS_RIGHT } DashPress;

typedef struct Dash {
    Timer timer;     /* its phase is a DashPhase */
    DashPress press; /* the buffered press, which was made at `press_tick` */
    int press_tick;
    int air_used; /* dashes made since it was last on the ground */

    /* The dash under way. It has its own copy of the speed curve, so that changing the tuning in
     * the middle of a dash cannot make the character jump. */
    int start_tick;
    Vec2 direction;
    Burst burst;
    bool opposed; /* the opposite direction was held last tick */
    bool hovers;  /* gravity is off */
} Dash;

/* What dash_step needs to know about the character and its input in this tick. */
typedef struct DashControls {
    DashPress press;            /* made in this tick */
    bool left, right, up, down; /* held */
    int side;                   /* the way the character faces: -1 or 1 */
    bool grounded;
    Vec2 velocity;        /* the character's, in px/s */
    double run_speed;     /* how fast the stick asks to run */
    double top_run_speed; /* a dash starts and ends no faster than this */
} DashControls;

/* What a dash does in one tick. */
typedef struct DashStep {
    bool moving;   /* the dash, and not the run, moves the character this tick */
    bool began;    /* this is its first tick */
    bool finished; /* this is its last tick; it then leaves at burst.exit_speed */
    Vec2 distance; /* how far to move in this tick, in pixels */
} DashStep;

/* The field tables of DashTuning and Dash. */
extern const Field DASH_TUNING_FIELDS[], DASH_FIELDS[];

/* Advances the dash by one tick, and starts one if a press is waiting and it is allowed. */
DashStep dash_step(Dash *dash, const DashTuning *tuning, const DashControls *controls, Clock clock);

/* Ends a dash under way, and starts its cooldown. */
void dash_cancel(Dash *dash, Clock clock);

/* Whether a dash is under way. */
static inline bool dash_is_moving(const Dash *dash) {
    return dash->timer.phase == DASH_SPEEDING_UP || dash->timer.phase == DASH_BRAKING;
}
