/* The pause menu. */
#include "game/screens/screens.h"

static void fill_menu(const Shell *shell, Menu *menu) {
    menu_fill_pause(shell, menu, (MenuItem){N_("Restart"), .act = menu_restart_level});
}

const Screen PAUSE_SCREEN = {"pause", .is_overlay = true, .fill_menu = fill_menu,
                             .back = screen_pop};
