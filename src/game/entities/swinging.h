/* What a swing and a pendulum share. */
#pragma once

#include "game/entities.h"

/* Moves a body that is placed at rest, `length` below its hook, aside by `degrees`. Returns the
 * hook. */
Vec2 swinging_pull_aside(Body *body, double length, double degrees);

/* Gives a hanging body a gentle push or check, so that it goes on swinging by `degrees`. Call it
 * in each `think`. */
void swinging_keep_going(Body *body, const World *world, Vec2 hook, double length, double degrees);
