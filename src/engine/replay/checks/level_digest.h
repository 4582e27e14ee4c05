/* A digest of what matters to play in a level: the part "shapes" for all that collides, and a part
 * for each class of object. Pictures, decoration and a sign's text are left out. */
#pragma once

#include "replay/checks/digest.h"
#include "sim/world.h"

Digest level_digest(const World *world);
