/* Shows how a level went. */
#include "game/screens/screens.h"

static void show_ending(Shell *shell) { screen_go(shell, &ENDING_SCREEN); }

static void go_on(Shell *shell, int number, int step) {
    int next = campaign_find(campaign_of(shell), play_next_level(shell));
    if (campaign_lacks_gems(shell, next)) screen_go(shell, &LEVEL_SELECT_SCREEN);
    else if (*play_next_level(shell)) play_go_to_level(shell, play_next_level(shell));
    else screen_wipe(shell, show_ending);
}

static void fill_menu(const Shell *shell, Menu *menu) {
    const Results *results = screen_state(shell, &RESULTS_SCREEN);
    ShortText coins =
        ui_format(shell, "Coins {1} / {2}", results->run.counts[COINS], results->info.coins);
    menu->title = results->is_best ? N_("Best time!") : results->info.title.text;
    menu->footer =
        menu_text(menu, text_format("%s    %s", ui_format_time(results->seconds).text, coins.text));
    if (*play_next_level(shell)) menu_add(menu, (MenuItem){N_("Next level"), .act = go_on});
    else if (campaign_is_main_level(campaign_of(shell), play_level_address(shell)))
        menu_add(menu, (MenuItem){ENDING_LABEL, .act = go_on});
    menu_add(menu, (MenuItem){N_("Play again"), .act = menu_restart_level});
    menu_add(menu, (MenuItem){N_("Back to the title"), .act = menu_go_to_first_screen});
}

const Screen RESULTS_SCREEN = {"results", .music = "title", .state_size = sizeof(Results),
                               .is_overlay = true, .fill_menu = fill_menu};
