/* Hands the game to the engine. */
#include "game/campaign.h"
#include "game/measure/measure.h"
#include "game/screens/menu_styles.h"
#include "game/screens/screens.h"

/* To do without a module, delete its line here, its line in src/meson.build, and its folder. */
#define MODULES(X)                                                                                 \
    X(SOLVER)                                                                                      \
    X(DUNGEON)                                                                                     \
    X(ONLINE)                                                                                      \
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
    .state_size = sizeof(Campaign),
    .open = campaign_open,
    .close = campaign_close,
    .settings = SETTINGS_FIELDS,
    .adapt_tuning = settings_adapt_tuning,
    .record_counts = (const char *const[]){[COINS] = "coins", [GEMS] = "gems", NULL},
    .unlocked_level = campaign_unlocked_level,
    .game_won = ending_show_if_earned,
    .sheets = (const char *const[]){"scenes", "menus", "trophies", "knoll", "map", "map_icons",
                                    "home", "cast", "hillside", NULL},
    .level_links = (const char *const[]){"side_level", NULL},
    .check_level = campaign_check_level,
    .measure_moves = measure_moves,
    .measure_reach = measure_reach,
    .measure_curves = measure_curves,
    .menu_styles = MENU_STYLES,
};

int main(int argc, char **argv) { return rollick_main(&APP, argc, argv); }
