/* A character's move in one tick, made after the obstacles have made theirs. */
#pragma once

#include "physics/scene.h"

/* It rides its ground, gives way to platforms, and then goes by its own drive. Fills in its
 * contacts. `scratch` has room for an int per body. */
void character_move(Scene *scene, Body *body, double dt, int *scratch);

/* For one that has just been put somewhere: frees it from a wall, and finds its ground. */
void character_settle(Scene *scene, Body *body);

/* Whether one that walks on by `distance` (signed) still has safe ground under its front foot. */
bool character_has_ground_ahead(Scene *scene, const Body *body, double distance);

/* The side (-1 or 1) with an upright wall within `reach`, trying `first_side` first; or 0. */
int character_wall_beside(Scene *scene, const Body *body, int first_side, double reach);
