/* Each of these looks for one kind of fault, and adds what it finds to the audit. `effort` is the
 * ticks that a search must have been given before its failure counts as a finding. */
#pragma once

#include "solver/audit/roadmap/explore.h"

/* Has the solver look for a way on from each node that is not yet safe. */
void find_traps(Explorer *explorer, int64_t effort);

/* Has the solver look for each collectable that no move has touched. */
void seek_collectables(Explorer *explorer, int64_t effort);

/* Reports those that are still untouched. */
void find_unreachable(Explorer *explorer);

void find_death_loops(Explorer *explorer);

void find_places_out_of_view(Roadmap *map);

/* A point that the likely way passes, and the node from which it was last on its feet. */
typedef struct WayStep {
    int node;
    uint64_t room;
    Vec2 feet;
} WayStep;

typedef LIST(WayStep) LikelyWay;

void find_blind_hazards(Roadmap *map, const LikelyWay *way);
