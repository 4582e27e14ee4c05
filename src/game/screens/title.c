/* The title screen and its menu. */
#include "game/screens/level_select.h"
#include "game/screens/menu_styles.h"
#include "game/screens/opening.h"
#include "game/screens/screens.h"
#include "game/screens/widgets.h"

static const double LIVELY_SECONDS = 30; /* after which it is drawn less often, to save power */

static void draw_scene(Shell *shell) { ui_sprite(shell, "scenes", "title", SCREEN_CENTRE); }

static void draw_backdrop(Shell *shell) {
    draw_scene(shell);
    ui_fill(shell, SCREEN_BOX, colour_with_alpha(THEME.panel, 110));
}

/* Until the game has a logo, its title is written large. */
static void draw(Shell *shell) {
    int scale = (int)clamp((SCREEN_WIDTH - 20) / ui_text_width(shell, GAME_TITLE), 1, 4);
    Vec2 centre =
        vec(SCREEN_CENTRE.x, 34 + round(22 * eased("bounce_out", screen_seconds(shell), 0.6)));
    draw_scene(shell);
    if (ui_has_sheet(shell, "logo")) ui_sprite(shell, "logo", "idle", centre);
    else ui_large_text(shell, GAME_TITLE, centre, scale, THEME.accent);
}

static bool is_animated(const Shell *shell) { return screen_seconds(shell) < LIVELY_SECONDS; }

static void show_opening(Shell *shell) { screen_push(shell, &OPENING_SCREEN); }
static void start_new_game(Shell *shell, int number, int step) { screen_wipe(shell, show_opening); }

static void fill_menu(const Shell *shell, Menu *menu) {
    int count = campaign_of(shell)->levels.count, next = campaign_first_unfinished(shell);
    bool is_under_way = next > 0 && next < count;
    menu->top = 116;
    menu->width = 116;
    menu->row_gap = PLANK_GAP;
    bool has_saves = menu_add_save_items(shell, menu);
    if (is_under_way)
        menu_add(menu, (MenuItem){has_saves ? N_("Play") : N_("Continue"),
                                  .act = level_select_start, .number = next});
    else menu_add(menu, (MenuItem){N_("Play"), .act = count ? start_new_game : NULL});
    menu_add(menu, (MenuItem){N_("World map"), .act = count ? level_select_open : NULL});
    menu_add_module_items(shell, menu);
    menu_add_players_item(shell, menu);
    menu_add(menu, (MenuItem){N_("Settings"), .opens = &SETTINGS_SCREEN});
    menu_add(menu, (MenuItem){N_("Quit"), .act = menu_quit});
}

const Screen TITLE_SCREEN = {
    .name = "title",
    .music = "title",
    .draw = draw,
    .fill_menu = fill_menu,
    .is_animated = is_animated,
    .draw_backdrop = draw_backdrop,
};
