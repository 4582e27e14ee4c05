/* Improves a move. The roadmap's moves were found by chance or by the solver, so they have needless
 * presses and no margin. A person's would have neither. */
#pragma once

#include "solver/audit/player/rating.h"

/* One session of practice: makes a rival to hop->plan, and keeps whichever does better in `trials`
 * trials. The first session tidies the plan, and later ones retime it, change it or start afresh.
 * `rating` is that of hop->plan, before and after. The plan is in the runner's scratch arena. */
void practise(Runner *runner, Hop *hop, Rating *rating, int session, int trials);

/* Adds a pause to the end of the plan, if the move works with one. Then a landing counts only if
 * the player can stay there. */
void practice_add_pause(Runner *runner, Hop *hop);
