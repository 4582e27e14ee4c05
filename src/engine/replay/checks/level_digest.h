/* Named hashes (see digest.h) of what affects play in a level: "shapes" for all that collides, one
 * for each class of object, and "whole_map" for the map's size, its `seed` property and the
 * paths that objects follow. Pictures, decoration and a sign's text are left out. */
#pragma once

#include "replay/checks/digest.h"
#include "sim/world.h"

/* The digest of the world's level. */
Digest level_digest(const World *world);

/* The parts in which the level differs from a recording's digest; "" if none. Version 0.1 wrote no
 * "whole_map", so that part is compared only if the recording has it. */
ShortText level_digest_changes(const Digest *recorded, const World *world);
