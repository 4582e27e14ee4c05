/* Jumping and falling: all of a character's vertical motion.
 *
 * A jump is asked for as a height h and a time t. Under steady gravity the mean speed of the rise
 * is half the launch speed, so
 *
 *     launch speed = 2h / t        gravity = launch speed / t
 *
 * t is first rounded to whole ticks, which puts the apex on a tick. Falling has its own gravity,
 * from the time to fall h, and a top speed. Each tick is integrated exactly, in pieces if the apex
 * or the top speed comes inside it. Which jump happens when is for the entity to decide. */
#pragma once

#include "core/field.h"
#include "core/timer.h"

typedef struct Arc {
    double height, time_to_apex;
} Arc;

typedef struct JumpTuning {
    Arc arc;
    double time_to_fall, min_height, max_fall_speed, coyote_time, buffer_time;
} JumpTuning;

typedef enum { JUMP_NONE, JUMP_GROUND, JUMP_AIR, JUMP_WALL, JUMP_THROWN } JumpKind;

typedef struct Jump {
    JumpKind kind;   /* JUMP_NONE once the rise is over */
    double velocity; /* px/s; negative is upward */
    double rise_gravity;
    double height;
    double boost; /* the part of the velocity that the ground gave it */
    bool can_cut;
} Jump;

extern const Field JUMP_TUNING_FIELDS[], JUMP_FIELDS[];

/* `boost` is the vertical velocity of the ground left behind; only an upward one is added. */
void jump_launch(Jump *jump, JumpKind kind, Arc arc, double boost, Clock clock);

/* The arc to this height under the ordinary jump's gravity, for springs and the like. */
Arc jump_arc_to(const JumpTuning *tuning, double height);

/* How much higher the jump will go, not counting the boost. */
double jump_rise_left(const Jump *jump);

/* How much higher the character will go if nothing is pressed, whatever sent it up. */
double jump_distance_to_apex(const Jump *jump, const JumpTuning *tuning);

/* The button is up: ends the rise early, though no lower than min_height. Acts once a jump. */
void jump_cut(Jump *jump, const JumpTuning *tuning, Clock clock);

/* Advances by dt, falling no faster than `top_speed`, and returns the distance moved downward. */
double jump_step(Jump *jump, const JumpTuning *tuning, double top_speed, double dt);

static inline void jump_stop(Jump *jump) { *jump = (Jump){0}; }
