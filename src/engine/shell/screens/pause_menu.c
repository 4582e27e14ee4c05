/* The usual pause menu, which the game and the modules each add an item to. */
#include "shell/shell.h"

void menu_fill_pause(const Shell *shell, Menu *menu, MenuItem own) {
    menu->title = N_("Paused");
    menu_add(menu, (MenuItem){N_("Resume"), .act = menu_go_back});
    if (screens_hold_a_level(shell) && play_has_rooms(shell))
        menu_add(menu, (MenuItem){N_("Map"), .opens = &MAP_SCREEN});
    if (own.label) menu_add(menu, own);
    menu_add(menu, (MenuItem){N_("Settings"), .opens = &SETTINGS_SCREEN});
    menu_add(menu, (MenuItem){N_("Back to the title"), .act = menu_go_to_first_screen});
    menu_add(menu, (MenuItem){N_("Quit"), .act = menu_quit});
    menu_warn_of_missing_pad(shell, menu);
}
