/* Assertions that must hold for every wing. They share no code with the seeder. */
#pragma once

#include "dungeon/layout/plans.h"
#include "dungeon/layout/wing.h"
#include "dungeon/rooms/library.h"

/* Checks a layout: the room count is right, nothing overlaps, the rooms form a tree, doors meet,
 * and the boss room is beyond the furthest room. */
void audit_layout(const Wing *wing, const WingPlan *plan, const RoomLibrary *library);

/* Checks a wing's tiles: the open space around the start reaches every room and one exit, and does
 * not leak into the rock. */
void audit_level(const Wing *wing, const Level *level);
