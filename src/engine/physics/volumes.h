/* What wind and liquids do to bodies. */
#pragma once

#include "physics/physics.h"

/* Floats, slows and carries the loose bodies. Call it before the solver. */
void volumes_push_loose(Physics *physics, PhysicsStep step);

/* Changes a character's `drive` by the volumes at its centre. Call it before character_move. */
void volumes_carry_character(const CollisionWorld *scene, Body *body, double dt);
