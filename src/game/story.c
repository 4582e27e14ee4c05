/* The words of the ending. */
#include "game/game.h"

const char *const ENDING_LABEL = "Go inside";

const char *const ENDING_LINES[] = {
    "The old clock strikes, for the first time in years.",
    "The owl, unwound at last, keeps watch on the roof.",
    "And supper is still warm.",
    NULL,
};
