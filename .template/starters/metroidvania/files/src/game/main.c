/* Hands the game to the engine. */
#include "game/measure/measure.h"
#include "game/screens/screens.h"

/* To do without a module, delete its line here, its line in src/meson.build, and its folder. */
#define MODULES(X)                                                                                 \
    X(SOLVER)                                                                                      \
    /* the end */

#define DECLARE_MODULE(name) extern const Module name##_MODULE;
#define ADDRESS_OF_MODULE(name) &name##_MODULE,
MODULES(DECLARE_MODULE)

const GameApp APP = {
    .game = &GAME,
    .theme = &THEME,
    .first_screen = &TITLE_SCREEN,
    .level_screen = &LEVEL_SCREEN,
    .modules = (const Module *const[]){MODULES(ADDRESS_OF_MODULE) NULL},
    .settings = SETTINGS_FIELDS,
    .adapt_tuning = settings_adapt_tuning,
    .sheets = (const char *const[]){"scenes", NULL},
    .measure_moves = measure_moves,
    .measure_reach = measure_reach,
    .measure_curves = measure_curves,
};

int main(int argc, char **argv) { return rollick_main(&APP, argc, argv); }
