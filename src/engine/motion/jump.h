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

/* A jump's height in pixels, and the seconds that it takes to get there. */
typedef struct Arc {
    double height, time_to_apex;
} Arc;

/* The [jump] section of the tuning, in pixels and seconds. docs/tuning.md explains each key. */
typedef struct JumpTuning {
    Arc arc;
    double time_to_fall, min_height, max_fall_speed, coyote_time, buffer_time;
} JumpTuning;

/* What started a rise. JUMP_THROWN is for springs, bounces and the like. */
typedef enum { JUMP_NONE, JUMP_GROUND, JUMP_AIR, JUMP_WALL, JUMP_THROWN } JumpKind;

/* A character's vertical motion. A zeroed Jump is at rest. */
typedef struct Jump {
    JumpKind kind;       /* JUMP_NONE once the rise is over */
    double velocity;     /* px/s; negative is upward */
    double rise_gravity; /* px/s^2, until the apex */
    double height;       /* of the full jump, in pixels */
    double boost;        /* the part of the velocity that came from a rising platform */
    bool can_cut;        /* letting go of the button may still end the rise early */
} Jump;

/* The field tables of JumpTuning and Jump. */
extern const Field JUMP_TUNING_FIELDS[], JUMP_FIELDS[];

/* Starts a jump. `boost` is the vertical velocity of the ground that the character leaves, and is
 * added only if it is upward. */
void jump_launch(Jump *jump, JumpKind kind, Arc arc, double boost, Clock clock);

/* The arc to this height under the ordinary jump's gravity, for springs and the like. */
Arc jump_arc_to(const JumpTuning *tuning, double height);

/* How much higher the jump will go, not counting the boost. */
double jump_rise_left(const Jump *jump);

/* How much higher the character will go if nothing is pressed, whatever sent it up. */
double jump_distance_to_apex(const Jump *jump, const JumpTuning *tuning);

/* Call when the button is not held: ends the rise early, though no lower than min_height. Only the
 * first call in a jump has an effect. */
void jump_cut(Jump *jump, const JumpTuning *tuning, Clock clock);

/* Advances by dt, falling no faster than `top_speed`, and returns the distance moved downward. */
double jump_step(Jump *jump, const JumpTuning *tuning, double top_speed, double dt);

/* Ends all vertical motion, as on landing or at a ceiling. */
static inline void jump_stop(Jump *jump) { *jump = (Jump){0}; }
