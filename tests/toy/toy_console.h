/* The console of support/console_core.h, playing the toy. In meson, depend on `toy_console`. */
#pragma once

#include "support/console_core.h"
#include "toy/toy.h"

/* The results of the level that is being played, or has just been finished. */
static inline Results *console_results(const Console *console) {
    return screen_state(console->shell, &LEVEL_SCREEN);
}
