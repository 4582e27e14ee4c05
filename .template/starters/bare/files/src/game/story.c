/* The words of the ending. */
#include "game/game.h"

const char *const ENDING_LABEL = "Go on";

const char *const ENDING_LINES[] = {
    "That was the last level.",
    NULL,
};
