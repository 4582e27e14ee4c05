/* The words of the ending. */
#include "game/game.h"

const char *const ENDING_LABEL = N_("Go on");

const char *const ENDING_LINES[] = {
    N_("That was the last level."),
    NULL,
};
