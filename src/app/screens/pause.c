/* The pause menu. */
#include "app/screens/screens.h"

void pause_resume(Shell *shell) { shell_go(shell, shell->mode->play); }

static void resume(Shell *shell, int number, int way) { pause_resume(shell); }
static void leave(Shell *shell, int number, int way) { shell_wipe_to(shell, &TITLE_SCREEN); }
void pause_fill_menu(const Shell *shell, Menu *menu, MenuItem own) {
    menu->title = "Paused";
    menu_add(menu, (MenuItem){"Resume", .act = resume});
    if (own.label) menu_add(menu, own);
    menu_add(menu, (MenuItem){"Settings", .act = settings_open});
    menu_add(menu, (MenuItem){"Back to the title", .act = leave});
    menu_add(menu, (MenuItem){"Quit", .act = menu_quit});
    for (int seat = shell->players - 1; seat > 0; seat--)
        if (!devices_serve_seat(&shell->window.devices, seat))
            menu->footer = menu_text(menu, words("Player %d has no pad", seat + 1));
}

static void fill_menu(const Shell *shell, Menu *menu) {
    pause_fill_menu(shell, menu, (MenuItem){"Restart level", .act = play_restart});
}

const Screen PAUSE_SCREEN = {"pause", .draw = play_draw_dimmed, .fill_menu = fill_menu,
                             .back = pause_resume};
