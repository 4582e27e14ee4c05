/* The list of levels, with each one's best time. */
#include "game/screens/screens.h"

static void enter(Shell *shell) { menu_select(shell, campaign_of(shell)->last_played); }

void level_select_start(Shell *shell, int level, int step) {
    if (campaign_lacks_gems(shell, level)) screen_push(shell, &LEVEL_SELECT_SCREEN);
    else play_go_to_level(shell, campaign_of(shell)->levels.items[level].path.text);
}

static MenuItem item_of(const Shell *shell, Menu *menu, int level) {
    const LevelInfo *info = &campaign_of(shell)->levels.items[level];
    double best = campaign_record(shell, level).seconds;
    if (!campaign_is_unlocked(shell, level)) return (MenuItem){"? ? ?", .icons = {"lock"}};
    return (MenuItem){info->title.text, best > 0 ? menu_text(menu, ui_format_time(best)) : NULL,
                      .icons = {level_is_under_par(info, best) ? "medal" : "medal_empty"},
                      .act = level_select_start, .number = level};
}

static void fill_menu(const Shell *shell, Menu *menu) {
    menu->title = N_("Levels");
    menu->width = 250;
    for (int i = 0; i < campaign_of(shell)->levels.count; i++)
        menu_add(menu, item_of(shell, menu, i));
    menu_add(menu, (MenuItem){N_("Back"), .act = menu_go_back});
}

const Screen LEVEL_SELECT_SCREEN = {"levels",       .music = "title",       .is_overlay = true,
                                    .enter = enter, .fill_menu = fill_menu, .back = screen_pop};
