/* A level is open once any level that leads to it has been finished. */
#include "app/screens/screens.h"

static LevelRecord record_of(const Shell *shell, int level) {
    return shell_record_of(shell, &shell->campaign.levels.items[level]);
}

int levels_first_unfinished(const Shell *shell) {
    int level = 0;
    while (level < shell->campaign.levels.count && record_of(shell, level).is_finished) level++;
    return level;
}

void levels_open(Shell *shell, int number, int way) {
    int current = campaign_find(&shell->campaign, shell->billing.path.text);
    shell_go(shell, &LEVELS_SCREEN);
    shell->choice = current >= 0 ? current
                                 : lesser_int(levels_first_unfinished(shell),
                                              greater_int(0, shell->campaign.levels.count - 1));
}

static void back(Shell *shell) { shell_go(shell, &TITLE_SCREEN); }
void levels_start(Shell *shell, int level, int way) {
    shell_wipe_to_level(shell, shell->campaign.levels.items[level].path.text);
}

static bool is_open(const Shell *shell, int level) {
    const Campaign *campaign = &shell->campaign;
    for (int i = 0; i < campaign->exits.count; i++)
        if (campaign->exits.items[i].to == level &&
            record_of(shell, campaign->exits.items[i].from).is_finished)
            return true;
    return level == 0 || record_of(shell, level).is_finished;
}

static MenuItem item_of(const Shell *shell, Menu *menu, int level) {
    const Billing *billing = &shell->campaign.levels.items[level];
    LevelRecord record = record_of(shell, level);
    if (!is_open(shell, level))
        return (MenuItem){menu_text(menu, words("%d  ? ? ?", level + 1)), .icons = {"lock"}};
    bool has_medal = billing_is_beaten(billing, record.seconds);
    return (MenuItem){menu_text(menu, words("%d  %s", level + 1, billing->title.text)),
                      record.seconds > 0 ? menu_text(menu, menu_time(record.seconds)) : NULL,
                      {has_medal ? "medal" : "medal_empty", record.gems ? "gem" : "gem_empty"},
                      levels_start,
                      level};
}

static void fill_menu(const Shell *shell, Menu *menu) {
    int count = shell->campaign.levels.count, chosen = shell->choice;
    menu->title = "Levels";
    menu->footer = "";
    menu->width = 250;
    for (int level = 0; level < count; level++) menu_add(menu, item_of(shell, menu, level));
    menu_add(menu, (MenuItem){"Back", .act = menu_go_back});
    if (chosen >= count || !is_open(shell, chosen)) return;
    const Billing *billing = &shell->campaign.levels.items[chosen];
    Words coins = words("Coins %d / %d", record_of(shell, chosen).coins, billing->coins);
    menu->footer = menu_text(
        menu, billing->par > 0 ? words("Par %s      %s", menu_time(billing->par).text, coins.text)
                               : coins);
}

const Screen LEVELS_SCREEN = {"levels", "title", .draw = title_draw_scene, .fill_menu = fill_menu,
                              .back = back};
