/* What the results screen works out beyond the Results that it is given. */
#pragma once

#include "game/screens/screens.h"

/* While the results are shown: the index of the side level that the run has opened, or -1. */
int results_opened_level(const Shell *shell);
