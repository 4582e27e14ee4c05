/* The title screen and its menu. They keep to the left of the lighthouse in the picture. */
#include "game/screens/screens.h"

enum { MIDDLE = 200, TITLE_WIDTH = 340, MENU_WIDTH = 120 };

static void draw_scene(Shell *shell) { ui_sprite(shell, "scenes", "title", SCREEN_CENTRE); }

/* Until the game has a logo, its title is written large. */
static void draw(Shell *shell) {
    int scale = (int)clamp(TITLE_WIDTH / ui_text_width(shell, GAME_TITLE), 1, 4);
    draw_scene(shell);
    if (ui_has_sheet(shell, "logo")) ui_sprite(shell, "logo", "idle", vec(MIDDLE, 50));
    else ui_large_text(shell, GAME_TITLE, vec(MIDDLE, 50), scale, THEME.accent);
}

static void start_new_game(Shell *shell, int number, int step) {
    play_go_to_level(shell, shell_find_level(shell, GAME.first_level, NULL).text);
}

static void fill_menu(const Shell *shell, Menu *menu) {
    menu->top = 112;
    menu->width = MENU_WIDTH;
    menu->left = MIDDLE - MENU_WIDTH / 2.0;
    menu_add_save_items(shell, menu);
    menu_add(menu, (MenuItem){N_("New game"), .act = start_new_game});
    menu_add_module_items(shell, menu);
    menu_add_players_item(shell, menu);
    menu_add(menu, (MenuItem){N_("Settings"), .opens = &SETTINGS_SCREEN});
    menu_add(menu, (MenuItem){N_("Quit"), .act = menu_quit});
}

const Screen TITLE_SCREEN = {"title", .music = "title", .draw = draw, .fill_menu = fill_menu,
                             .draw_backdrop = draw_scene};
