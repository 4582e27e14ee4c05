/* Menu items that most games have. */
#include "app/module.h"
#include "shell/shell.h"

void menu_go_back(Shell *shell, int number, int step) {
    if (screen_top(shell)->back) screen_top(shell)->back(shell);
    else screen_pop(shell);
}

void menu_go_to_first_screen(Shell *shell, int number, int step) {
    screen_wipe(shell, screen_pop_to_first);
}

void menu_restart_level(Shell *shell, int number, int step) { play_restart(shell); }

void menu_quit(Shell *shell, int number, int step) { shell_quit(shell); }

void menu_add_module_items(const Shell *shell, Menu *menu) {
    for (EACH_MODULE(shell->app, module))
        if ((*module)->add_menu_items) (*module)->add_menu_items(shell, menu);
}

static void change_players(Shell *shell, int number, int step) {
    int *players = &shell->play.players;
    *players = (*players - 1 + (step < 0 ? MAX_LOCAL_PLAYERS - 1 : 1)) % MAX_LOCAL_PLAYERS + 1;
    devices_assign_players(&shell->window.devices, *players);
}

void menu_add_players_item(const Shell *shell, Menu *menu) {
    const Devices *devices = &shell->window.devices;
    menu_add(menu,
             (MenuItem){N_("Players"), menu_text(menu, text_format("%d", shell->play.players)),
                        .act = change_players, .has_steps = true});
    if (!devices_cover_player(devices, shell->play.players - 1)) menu->footer = N_("Plug in a pad");
    else if (devices->is_keyboard_shared) menu->footer = N_("Sharing the keyboard");
}

void menu_warn_of_missing_pad(const Shell *shell, Menu *menu) {
    for (int player = shell->play.players - 1; player > 0; player--)
        if (!devices_cover_player(&shell->window.devices, player))
            menu->footer = menu_text(menu, ui_format(shell, "Player {1} has no pad", player + 1));
}
