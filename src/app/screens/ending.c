/* What follows the last level. */
#include "app/screens/screens.h"
#include "game/game.h"

static const double LINE_SECONDS = 1.6;

enum { TOP = 30, ROW = 14 };

static Words totals(const Shell *shell) {
    int gems = 0, all_gems = 0, medals = 0, count = shell->campaign.levels.count;
    for (int i = 0; i < count; i++) {
        const Billing *billing = &shell->campaign.levels.items[i];
        LevelRecord record = shell_record_of(shell, billing);
        gems += record.gems;
        all_gems += billing->gems;
        medals += billing_is_beaten(billing, record.seconds);
    }
    return words("Secrets %d / %d      Pars beaten %d / %d", gems, all_gems, medals, count);
}

static int count_lines(void) {
    int count = 0;
    while (ENDING_LINES[count]) count++;
    return count;
}

static bool is_told(const Shell *shell) {
    return shell->seconds > (count_lines() + 1) * LINE_SECONDS;
}

static void draw(Shell *shell) {
    canvas_clear(&shell->window.canvas, (Colour){0, 0, 0, 255});
    menu_draw_sprite(shell, "scenes", "ending", SCREEN_CENTRE);
    for (int i = 0; i < count_lines() && shell->seconds > (i + 0.5) * LINE_SECONDS; i++)
        menu_draw_text(shell, ENDING_LINES[i], vec(SCREEN_CENTRE.x, TOP + i * ROW), 0,
                       PALETTE_TEXT);
    if (!is_told(shell)) return;
    menu_draw_text(shell, "Thank you for playing!",
                   vec(SCREEN_CENTRE.x, TOP + (count_lines() + 1) * ROW), 0, PALETTE_GOLD);
    menu_draw_text(shell, totals(shell).text, vec(SCREEN_CENTRE.x, TOP + (count_lines() + 2) * ROW),
                   0, PALETTE_DIM);
}

static void leave(Shell *shell, int number, int way) { shell_wipe_to(shell, &TITLE_SCREEN); }

static void fill_menu(const Shell *shell, Menu *menu) {
    menu->width = 84;
    menu->left = SCREEN_WIDTH - menu->width - 8;
    menu->top = SCREEN_HEIGHT - 38;
    if (is_told(shell)) menu_add(menu, (MenuItem){"The end", .act = leave});
}

const Screen ENDING_SCREEN = {"ending", "ending", .draw = draw, .fill_menu = fill_menu};
