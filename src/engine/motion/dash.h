/* The dash: a burst (motion/burst.h) on a timer.
 *
 * The timer is a coroutine made of data. dash_step resumes it once a tick, and reads as its story:
 * wait for a press, speed up, brake until done or cancelled, cool down. */
#pragma once

#include "core/field.h"
#include "core/timer.h"
#include "motion/burst.h"

typedef enum { DASH_NEUTRAL_BACKWARD, DASH_NEUTRAL_FORWARD } DashNeutral;
typedef enum { DASH_SIDEWAYS, DASH_EIGHT_WAYS } DashDirections;

typedef struct DashTuning {
    double distance, duration, accel_time, cooldown, buffer_time;
    int air_count;
    bool cancel_on_opposite, air_gravity;
    DashNeutral neutral;
    DashDirections directions;
} DashTuning;

typedef enum { DASH_READY, DASH_SPEEDING_UP, DASH_BRAKING, DASH_COOLING_DOWN } DashPhase;
typedef enum { DASH_NO_PRESS, DASH_PRESS, DASH_PRESS_LEFT, DASH_PRESS_RIGHT } DashPress;

typedef struct Dash {
    Timer timer;
    DashPress press; /* waiting in the buffer */
    int press_tick;
    int air_used;

    /* The dash under way. It keeps its own curve, so retuning cannot make it jump. */
    int start_tick;
    Vec2 direction;
    Burst burst;
    bool opposed; /* the opposite direction was held last tick */
    bool hovers;  /* gravity is off */
} Dash;

/* What the dash needs to know of the tick. */
typedef struct DashControls {
    DashPress press;
    bool left, right, up, down; /* held */
    int side;                   /* the way the character faces: -1 or 1 */
    bool grounded;
    Vec2 velocity;
    double run_speed; /* how fast the stick asks to run */
    double top_run_speed;
} DashControls;

typedef struct DashStep {
    bool moving; /* the dash, and not the run, moves the character this tick */
    bool began;
    bool finished; /* this is its last tick; it then leaves at burst.exit_speed */
    Vec2 distance;
} DashStep;

extern const Field DASH_TUNING_FIELDS[], DASH_FIELDS[];

DashStep dash_step(Dash *dash, const DashTuning *tuning, const DashControls *controls, Clock clock);

/* Ends a dash under way, and starts its cooldown. */
void dash_cancel(Dash *dash, Clock clock);

static inline bool dash_is_moving(const Dash *dash) {
    return dash->timer.phase == DASH_SPEEDING_UP || dash->timer.phase == DASH_BRAKING;
}
