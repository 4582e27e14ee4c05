/* What follows the last level. Its words are in story.c. */
#include "game/screens/screens.h"

static void draw(Shell *shell) {
    ui_sprite(shell, "scenes", "ending", SCREEN_CENTRE);
    for (int i = 0; ENDING_LINES[i]; i++)
        ui_text(shell, ENDING_LINES[i], vec(SCREEN_CENTRE.x, 60 + 14 * i), ALIGN_CENTRE,
                THEME.text);
}

static void fill_menu(const Shell *shell, Menu *menu) {
    menu_add(menu, (MenuItem){N_("The end"), .act = menu_go_to_first_screen});
}

void ending_show_if_earned(Shell *shell, const char *level_path) {
    if (campaign_is_main_level(campaign_of(shell), level_path)) screen_go(shell, &ENDING_SCREEN);
}

const Screen ENDING_SCREEN = {"ending", .music = "ending", .draw = draw, .fill_menu = fill_menu};
