/* The pause menu: the engine's usual rows, and one that leads to the world map. */
#include "game/screens/level_select.h"

static void fill_menu(const Shell *shell, Menu *menu) {
    const char *restart = play_has_rooms(shell) ? N_("Restart") : N_("Restart level");
    Menu usual = {0};
    menu_fill_pause(shell, &usual, (MenuItem){restart, .act = menu_restart_level});
    for (int i = 0; i < usual.items.count; i++) {
        if (usual.items.items[i].act == menu_go_to_first_screen && campaign_of(shell)->levels.count)
            menu_add(menu, (MenuItem){N_("World map"), .act = level_select_open});
        menu_add(menu, usual.items.items[i]);
    }
    menu->title = usual.title;
    menu->row_gap = 1;
    menu_warn_of_missing_pad(shell, menu);
    arena_free(&usual.arena);
}

const Screen PAUSE_SCREEN = {"pause", .is_overlay = true, .fill_menu = fill_menu,
                             .back = screen_pop};
