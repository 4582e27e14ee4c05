/* Looks for other ways past a move that stays risky. Practice cannot mend a move that begins in a
 * bad place, such as one of the solver's that starts in mid-air beside spikes. */
#pragma once

#include "solver/audit/player/trial.h"
#include "solver/audit/roadmap/explore.h"

/* Adds edges to the roadmap, which lead from on or near the node `from` to beyond the move. `from`
 * is the last firm foothold before it, and `to` the first one after. `risky` is no longer valid
 * afterwards. `attempt` counts the times that this has been tried there. */
void find_detours(Explorer *explorer, const Hop *risky, int from, int to, int attempt);
