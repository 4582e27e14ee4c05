/* Rates a move, and improves it. The roadmap's moves were found by chance or by the solver, so they
 * have needless presses and no margin. A person would do neither. */
#pragma once

#include "solver/audit/player/trial.h"

enum { USUAL_TRIALS = 24 };

/* What a move's mistakes cost on average, in seconds. It exaggerates the errors, so that it can
 * tell a wide margin from a very wide one in few trials. */
double practice_rate(Runner *runner, const Hop *hop);

/* Changes hop->plan, by hill climbing, for one that rates better, and returns its rating. It tries
 * `changes` changes, and rates each by `trials` trials. The plan is in the runner's scratch arena.
 */
double practice_improve(Runner *runner, Hop *hop, int changes, int trials);

/* Adds a pause to the end of the plan, if the move works with one. Then a landing counts only if
 * the player can stay there. */
void practice_add_pause(Runner *runner, Hop *hop);
