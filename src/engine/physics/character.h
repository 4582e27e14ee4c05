/* The character controller: a character's move in one tick, made after platforms and loose bodies
 * have made theirs. */
#pragma once

#include "physics/collision/collision_world.h"

/* Carries a character with its ground, lets platforms push it, and then moves it by its `drive`.
 * Fills in its contacts. `scratch` has room for an int per body. */
void character_move(CollisionWorld *scene, Body *body, double dt, int *scratch);

/* For a character that has just been placed: moves it out of any wall, and finds its ground. */
void character_settle(CollisionWorld *scene, Body *body);

/* Whether a character that walks on by `distance` (signed) still has safe ground under its front
 * foot. */
bool character_has_ground_ahead(CollisionWorld *scene, const Body *body, double distance);

/* Whether a character that goes by `move` in the next `ticks` is met from below by a platform or a
 * loose body that keeps rising as it did in the last tick. */
bool character_meets_rising_ground(CollisionWorld *scene, const Body *body, Vec2 move, int ticks);

/* The side (-1 or 1) with an upright wall within `reach`, trying `first_side` first; or 0. The
 * map's unseen sides are no walls in this sense, so they cannot be slid down or jumped from. */
int character_wall_beside(CollisionWorld *scene, const Body *body, int first_side, double reach);
