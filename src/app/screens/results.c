/* How a level went. */
#include "app/screens/screens.h"
#include "game/game.h"

static const Box PANEL = {{130, 38}, {350, 166}};

enum { ROW = 15, MARGIN = 14 };

static void draw_row(Shell *shell, int row, const char *icon, const char *label, Words value,
                     bool is_won) {
    double y = PANEL.min.y + 42 + row * ROW;
    menu_draw_sprite(shell, "hud", icon, vec(PANEL.min.x + MARGIN + 4.5, y - 5.5));
    menu_draw_text(shell, label, vec(PANEL.min.x + MARGIN + 15, y), -1, PALETTE_DIM);
    menu_draw_text(shell, value.text, vec(PANEL.max.x - MARGIN, y), 1,
                   is_won ? PALETTE_GOLD : PALETTE_TEXT);
}

static void draw(Shell *shell) {
    const Outcome *outcome = &shell->outcome;
    const Billing *billing = &shell->billing;
    const LevelRecord *run = &outcome->run;
    bool has_medal = billing_is_beaten(billing, run->seconds);
    play_draw_dimmed(shell);
    menu_draw_panel(shell, PANEL);
    menu_draw_text(shell, billing->title.text, vec(SCREEN_CENTRE.x, PANEL.min.y + 20), 0,
                   PALETTE_GOLD);
    draw_row(shell, 0, "clock", outcome->is_best ? "Best time!" : "Time",
             menu_time(outcome->seconds), outcome->is_best);
    draw_row(shell, 1, has_medal ? "medal" : "medal_empty", has_medal ? "Par beaten!" : "Par",
             billing->par > 0 ? menu_time(billing->par) : words("-"), has_medal);
    draw_row(shell, 2, run->gems ? "gem" : "gem_empty", "Secret",
             words(!billing->gems ? "-"
                   : run->gems    ? "Found!"
                                  : "Still out there"),
             run->gems);
    draw_row(shell, 3, "coin", "Coins", words("%d / %d", run->coins, billing->coins),
             billing->coins && run->coins >= billing->coins);
    draw_row(shell, 4, "skull", "Tumbles", words("%d", outcome->deaths), outcome->deaths == 0);
    const char *remark =
        run->seconds > 0 ? outcome->against_ghost.text : "This time does not count as a record";
    menu_draw_text(shell, remark, vec(SCREEN_CENTRE.x, PANEL.max.y - 8), 0, PALETTE_DIM);
}

static void go_on(Shell *shell, int number, int way) {
    shell_wipe_to_level(shell, shell->session.next_level.text);
}
static void go_home(Shell *shell, int number, int way) { shell_wipe_to(shell, &ENDING_SCREEN); }

static void fill_menu(const Shell *shell, Menu *menu) {
    menu->top = PANEL.max.y + 8;
    if (*shell->session.next_level.text) menu_add(menu, (MenuItem){"Next level", .act = go_on});
    else if (campaign_find(&shell->campaign, shell->billing.path.text) >= 0)
        menu_add(menu, (MenuItem){ENDING_LABEL, .act = go_home});
    menu_add(menu, (MenuItem){"Play again", .act = play_restart});
    menu_add(menu, (MenuItem){"Levels", .act = levels_open});
}

const Screen RESULTS_SCREEN = {"results", "title", .draw = draw, .fill_menu = fill_menu};
