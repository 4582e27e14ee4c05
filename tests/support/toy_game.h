/* A tiny game for tests of the simulation. It has no screens or assets; tests/toy is a whole
 * program that has.
 *
 *   player    runs, jumps and fires the kind "toy"; `rope` ties it to the point above, and `drop`
 *             spawns a crate. It dies in a hazard or below the map, and starts again.
 *   walker    walks at its `speed`, turns at walls, and is removed by its third hit
 *   crate     a loose body; a spawned one is removed after two seconds
 *   platform  goes right at its `speed` and up at its `climb` for ever. With a `blink` it is a
 *             door, shut and open by turns for that many ticks
 *   drone     flies the same way, and counts hits in its health; it dodges by its `blink` */
#pragma once

#include "sim/world.h"

enum { TOY_JUMP = 1 << 4, TOY_FIRE = 1 << 5, TOY_ROPE = 1 << 6, TOY_DROP = 1 << 7, TOY_ALL = 255 };

#define TOY_ROPE_LENGTH 48.0

extern const Game TOY_GAME;
extern const EntityType TOY_CRATE, TOY_PLATFORM;
