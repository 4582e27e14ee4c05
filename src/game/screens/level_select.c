/* The list of levels, with each one's best time and what has been found in it. */
#include "game/screens/screens.h"

static void enter(Shell *shell) {
    const Campaign *campaign = campaign_of(shell);
    int next = lesser_int(campaign_first_unfinished(shell), campaign->levels.count - 1);
    menu_select(shell, campaign->last_played >= 0 ? campaign->last_played : next);
}

void level_select_start(Shell *shell, int level, int step) {
    play_go_to_level(shell, campaign_of(shell)->levels.items[level].path.text);
}

static MenuItem item_of(const Shell *shell, Menu *menu, int level) {
    const LevelInfo *info = &campaign_of(shell)->levels.items[level];
    LevelRecord record = campaign_record(shell, level);
    if (!campaign_is_unlocked(shell, level))
        return (MenuItem){menu_text(menu, text_format("%d  ? ? ?", level + 1)), .icons = {"lock"}};
    ShortText label = text_format("%d  %s", level + 1, ui_translate(shell, info->title.text));
    return (MenuItem){menu_text(menu, label),
                      record.seconds > 0 ? menu_text(menu, ui_format_time(record.seconds)) : NULL,
                      .icons = {level_is_under_par(info, record.seconds) ? "medal" : "medal_empty",
                                record.counts[GEMS] ? "gem" : "gem_empty"},
                      .act = level_select_start, .number = level};
}

static ShortText describe(const Shell *shell, int level) {
    const LevelInfo *info = &campaign_of(shell)->levels.items[level];
    int found = campaign_record(shell, level).counts[COINS];
    if (info->par <= 0) return ui_format(shell, "Coins {1} / {2}", found, info->coins);
    return ui_format(shell, "Par {1}      Coins {2} / {3}", ui_format_time(info->par), found,
                     info->coins);
}

static void fill_menu(const Shell *shell, Menu *menu) {
    const Campaign *campaign = campaign_of(shell);
    int selected = menu_selected(shell);
    menu->title = N_("Levels");
    menu->footer = "";
    menu->width = 250;
    for (int i = 0; i < campaign->levels.count; i++) menu_add(menu, item_of(shell, menu, i));
    menu_add(menu, (MenuItem){N_("Back"), .act = menu_go_back});
    if (selected < campaign->levels.count && campaign_is_unlocked(shell, selected))
        menu->footer = menu_text(menu, describe(shell, selected));
}

const Screen LEVEL_SELECT_SCREEN = {"levels",       .music = "title",       .is_overlay = true,
                                    .enter = enter, .fill_menu = fill_menu, .back = screen_pop};
