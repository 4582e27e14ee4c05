/* The words of the ending. */
#include "game/game.h"

const char *const ENDING_LABEL = N_("Go home");

const char *const ENDING_LINES[] = {
    N_("The old clock strikes, for the first time in years."),
    N_("The owl, unwound at last, keeps watch on the roof."),
    N_("And supper is still warm."),
    NULL,
};
