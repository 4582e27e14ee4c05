/* The console of console_core.h, playing the game in src/game. In meson, depend on `console`. */
#pragma once

#include "game/screens/screens.h"
#include "support/console_core.h"

/* The results of the level that is being played, or has just been finished. */
static inline Results *console_results(const Console *console) {
    return screen_state(console->shell, &LEVEL_SCREEN);
}
