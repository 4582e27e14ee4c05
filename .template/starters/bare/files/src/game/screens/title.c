/* The title screen and its menu. */
#include "game/screens/screens.h"

static void draw_scene(Shell *shell) { ui_sprite(shell, "scenes", "title", SCREEN_CENTRE); }

/* Until the game has a logo, its title is written large. */
static void draw(Shell *shell) {
    int scale = (int)clamp((SCREEN_WIDTH - 20) / ui_text_width(shell, GAME_TITLE), 1, 4);
    draw_scene(shell);
    if (ui_has_sheet(shell, "logo")) ui_sprite(shell, "logo", "idle", vec(SCREEN_CENTRE.x, 60));
    else ui_large_text(shell, GAME_TITLE, vec(SCREEN_CENTRE.x, 70), scale, THEME.accent);
}

static void fill_menu(const Shell *shell, Menu *menu) {
    int count = campaign_of(shell)->levels.count, next = campaign_first_unfinished(shell);
    menu->top = 128;
    menu->width = 132;
    bool has_saves = menu_add_save_items(shell, menu);
    menu_add(menu, (MenuItem){next > 0 && next < count && !has_saves ? N_("Continue") : N_("Play"),
                              .act = count ? level_select_start : NULL,
                              .number = next < count ? next : 0});
    menu_add(menu, (MenuItem){N_("Levels"), .opens = count ? &LEVEL_SELECT_SCREEN : NULL});
    menu_add_module_items(shell, menu);
    menu_add_players_item(shell, menu);
    menu_add(menu, (MenuItem){N_("Settings"), .opens = &SETTINGS_SCREEN});
    menu_add(menu, (MenuItem){N_("Quit"), .act = menu_quit});
}

const Screen TITLE_SCREEN = {"title", .music = "title", .draw = draw, .fill_menu = fill_menu,
                             .draw_backdrop = draw_scene};
