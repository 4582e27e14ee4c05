/* What follows the last level. Its words are in story.c. */
#include "game/screens/screens.h"

static const double LINE_SECONDS = 1.6;

enum { TOP = 30, ROW = 14 };

static ShortText totals(const Shell *shell) {
    const Campaign *campaign = campaign_of(shell);
    int gems = 0, all_gems = 0, medals = 0;
    for (int i = 0; i < campaign->levels.count; i++) {
        LevelRecord record = campaign_record(shell, i);
        gems += record.counts[GEMS];
        all_gems += campaign->levels.items[i].gems;
        medals += level_is_under_par(&campaign->levels.items[i], record.seconds);
    }
    return ui_format(shell, "Secrets {1} / {2}      Pars beaten {3} / {4}", gems, all_gems, medals,
                     campaign->levels.count);
}

static int count_lines(void) {
    int count = 0;
    while (ENDING_LINES[count]) count++;
    return count;
}

static bool has_shown_all_lines(const Shell *shell) {
    return screen_seconds(shell) > (count_lines() + 1) * LINE_SECONDS;
}

static void draw_line(Shell *shell, int row, const char *text, Colour colour) {
    ui_text(shell, text, vec(SCREEN_CENTRE.x, TOP + row * ROW), ALIGN_CENTRE, colour);
}

static void draw(Shell *shell) {
    ui_sprite(shell, "scenes", "ending", SCREEN_CENTRE);
    for (int i = 0; i < count_lines() && screen_seconds(shell) > (i + 0.5) * LINE_SECONDS; i++)
        draw_line(shell, i, ENDING_LINES[i], THEME.text);
    if (!has_shown_all_lines(shell)) return;
    draw_line(shell, count_lines() + 1, N_("Thank you for playing!"), THEME.accent);
    draw_line(shell, count_lines() + 2, totals(shell).text, THEME.dim);
}

static void fill_menu(const Shell *shell, Menu *menu) {
    menu->width = 84;
    menu->left = SCREEN_WIDTH - menu->width - 8;
    menu->top = SCREEN_HEIGHT - 38;
    if (has_shown_all_lines(shell))
        menu_add(menu, (MenuItem){N_("The end"), .act = menu_go_to_first_screen});
}

void ending_show_if_earned(Shell *shell, const char *level_path) {
    if (campaign_find(campaign_of(shell), level_path) >= 0) screen_go(shell, &ENDING_SCREEN);
}

const Screen ENDING_SCREEN = {"ending", .music = "ending", .draw = draw, .fill_menu = fill_menu};
