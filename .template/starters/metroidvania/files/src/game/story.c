/* The words of the ending. */
#include "game/game.h"

const char *const ENDING_LABEL = N_("The end");

const char *const ENDING_LINES[] = {
    N_("The great lamp turns, and the ice lets go."),
    N_("One by one, the boats find their way home."),
    N_("Marlow has the kettle on."),
    NULL,
};
