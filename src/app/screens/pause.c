#include "app/screens/screens.h"

static void back(Shell *shell) { shell_go(shell, &PLAY_SCREEN); }
static void resume(Shell *shell, int number, int way) { back(shell); }
static void leave(Shell *shell, int number, int way) { shell_wipe_to(shell, &TITLE_SCREEN); }
static void quit(Shell *shell, int number, int way) { shell->window.is_closed = true; }

static void fill_menu(const Shell *shell, Menu *menu) {
    menu->title = "Paused";
    menu_add(menu, (MenuItem){"Resume", .act = resume});
    menu_add(menu, (MenuItem){"Restart level", .act = play_restart});
    menu_add(menu, (MenuItem){"Settings", .act = settings_open});
    menu_add(menu, (MenuItem){"Back to the title", .act = leave});
    menu_add(menu, (MenuItem){"Quit", .act = quit});
    for (int seat = shell->players - 1; seat > 0; seat--)
        if (!devices_serve_seat(&shell->window.devices, seat))
            menu->footer = menu_text(menu, words("Player %d has no pad", seat + 1));
}

const Screen PAUSE_SCREEN = {"pause", .draw = play_draw_dimmed, .fill_menu = fill_menu,
                             .back = back};
