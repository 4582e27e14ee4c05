/* A character's move in one tick, made after the obstacles have made theirs. */
#pragma once

#include "physics/collision/collision_world.h"

/* It rides its ground, gives way to platforms, and then goes by its own drive. Fills in its
 * contacts. `scratch` has room for an int per body. */
void character_move(CollisionWorld *scene, Body *body, double dt, int *scratch);

/* For one that has just been put somewhere: frees it from a wall, and finds its ground. */
void character_settle(CollisionWorld *scene, Body *body);

/* Whether one that walks on by `distance` (signed) still has safe ground under its front foot. */
bool character_has_ground_ahead(CollisionWorld *scene, const Body *body, double distance);

/* Whether one that goes by `move` in the next `ticks` is met from below by a lift or a loose body
 * that goes on rising as it did in the last tick. */
bool character_meets_rising_ground(CollisionWorld *scene, const Body *body, Vec2 move, int ticks);

/* The side (-1 or 1) with an upright wall within `reach`, trying `first_side` first; or 0. The
 * map's unseen sides are no walls in this sense, so they cannot be slid down or jumped from. */
int character_wall_beside(CollisionWorld *scene, const Body *body, int first_side, double reach);
