/* What must be true of every wing, worked out without the seeder's help. */
#pragma once

#include "dungeon/library.h"
#include "dungeon/plans.h"
#include "dungeon/wing.h"

/* Of the layout: the count, no overlap, a tree, doors that meet, and the boss room's place. */
void audit_layout(const Wing *wing, const WingPlan *plan, const Library *library);

/* Of its tiles: open space from the start reaches every room and one exit, and nowhere else. */
void audit_level(const Wing *wing, const Level *level);
