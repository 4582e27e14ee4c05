/* Loose bodies sleep once they have been still for a while, and then cost almost nothing.
 *
 * Chipmunk's own sleeping is hidden history, so it is not used. Here sleep is state, in Body.asleep
 * and Body.rest, and it is saved, restored and sent like any other field.
 *
 * An island is a group of bodies that are joined, or within NEAR of each other. It falls asleep as
 * a whole (rigid/islands.c). To wake it, it is enough to wake one body: any awake body wakes those
 * that are near it or joined to it, and so on through the island. */
#pragma once

#include "physics/physics.h"

/* In pixels. Bodies whose bounds are this near each other may touch in this tick. */
#define NEAR 0.5

/* Wakes each sleeper that has been disturbed, and the rest of its island. Call it before solving.
 */
void sleep_wake_disturbed(Physics *physics, double dt);

/* Puts a loose body to sleep, and notes how it and the platforms beside it lie. */
void sleep_begin(CollisionWorld *scene, Body *body);

/* Wakes a body, if it is asleep. Its island follows in the next step. */
static inline void sleep_end(Body *body) {
    if (body) body->asleep = false;
}

/* Wakes whatever fell asleep against this body. Call it when the body is removed. */
void sleep_remove_support(CollisionWorld *scene, Body *body);
