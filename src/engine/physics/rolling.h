/* Moves a character as a ball: with momentum, and no friction.
 *
 * It keeps its energy. On a surface it gains speed downhill and loses it uphill, and it is turned
 * round any bend of up to 50 degrees with no loss, so a ramp that steepens can send it straight up
 * a wall, or on along a ceiling. It flies off a crest, but follows ground that falls away. Whatever
 * it meets more squarely, it bounces off.
 *
 * To use it, set `body.rolling` and `body.drive` in `think`. The move leaves the new velocity in
 * `drive`, for `react` to keep. On the ground that is only the sideways part, with a y of 0. */
#pragma once

#include "physics/collision/slide.h"

/* For character_move. It also sets `contacts.landing_speed`, on a landing or a bounce off the
 * ground. */
void rolling_move(Slide *slide, double dt);
