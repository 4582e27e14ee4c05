/* Has the imperfect player go through the level, and fills in the audit's stretches and deaths. */
#pragma once

#include "solver/audit/faults/faults.h"

/* Returns the way that it took, which is in `arena`. */
LikelyWay measure_difficulty(Explorer *explorer, Arena *arena);
