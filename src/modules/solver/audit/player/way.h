/* Chooses the imperfect player's way through the roadmap: the one that is quickest, counting the
 * time that its mistakes would lose.
 *
 * Rating every edge would take too long. So an edge is taken to be safe until it is on the best
 * way; it is then rated, and practised if it is risky, and the best way is found again. If it stays
 * risky, the roadmap is searched for a detour. */
#pragma once

#include "solver/audit/player/trial.h"
#include "solver/audit/roadmap/explore.h"

typedef LIST(Hop) Hops;

/* The start must be safe. All that the result points to is in `arena`. */
Hops choose_way(Explorer *explorer, int64_t ticks, Arena *arena);
