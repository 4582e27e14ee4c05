/* The pause menu. */
#include "game/screens/screens.h"

static void fill_menu(const Shell *shell, Menu *menu) {
    const char *restart = play_has_rooms(shell) ? N_("Restart") : N_("Restart level");
    menu_fill_pause(shell, menu, (MenuItem){restart, .act = menu_restart_level});
}

const Screen PAUSE_SCREEN = {"pause", .is_overlay = true, .fill_menu = fill_menu,
                             .back = screen_pop};
