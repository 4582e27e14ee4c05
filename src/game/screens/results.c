/* Shows how a level went. */
#include "game/screens/screens.h"

static const Box PANEL = {{130, 38}, {350, 166}};

enum { ROW = 15, MARGIN = 14 };

static void draw_row(Shell *shell, int row, const char *icon, const char *label, ShortText value,
                     bool is_won) {
    double y = PANEL.min.y + 42 + row * ROW;
    ui_sprite(shell, "hud", icon, vec(PANEL.min.x + MARGIN + 4.5, y - 5.5));
    ui_text(shell, label, vec(PANEL.min.x + MARGIN + 15, y), ALIGN_LEFT, THEME.dim);
    ui_text(shell, value.text, vec(PANEL.max.x - MARGIN, y), ALIGN_RIGHT,
            is_won ? THEME.accent : THEME.text);
}

static void draw(Shell *shell) {
    const Results *results = screen_state(shell, &RESULTS_SCREEN);
    const LevelInfo *info = &results->info;
    int coins = results->run.counts[COINS], gems = results->run.counts[GEMS];
    bool beat_par = level_is_under_par(info, results->run.seconds);
    const char *secret = !info->gems ? "-" : gems ? N_("Found!") : N_("Still out there");
    const char *remark = results->run.seconds > 0 ? results->against_ghost.text
                                                  : N_("This time does not count as a record");
    ui_panel(shell, PANEL);
    ui_text(shell, info->title.text, vec(SCREEN_CENTRE.x, PANEL.min.y + 20), ALIGN_CENTRE,
            THEME.accent);
    draw_row(shell, 0, "clock", results->is_best ? N_("Best time!") : N_("Time"),
             ui_format_time(results->seconds), results->is_best);
    draw_row(shell, 1, beat_par ? "medal" : "medal_empty", beat_par ? N_("Par beaten!") : N_("Par"),
             info->par > 0 ? ui_format_time(info->par) : text_format("-"), beat_par);
    draw_row(shell, 2, gems ? "gem" : "gem_empty", N_("Secret"), text_format("%s", secret), gems);
    draw_row(shell, 3, "coin", N_("Coins"), text_format("%d / %d", coins, info->coins),
             info->coins && coins >= info->coins);
    draw_row(shell, 4, "skull", N_("Tumbles"), text_format("%d", results->deaths),
             !results->deaths);
    ui_text(shell, remark, vec(SCREEN_CENTRE.x, PANEL.max.y - 8), ALIGN_CENTRE, THEME.dim);
}

static void go_on(Shell *shell, int number, int step) {
    play_go_to_level(shell, play_next_level(shell));
}

static void show_ending(Shell *shell) { screen_go(shell, &ENDING_SCREEN); }
static void end_game(Shell *shell, int number, int step) { screen_wipe(shell, show_ending); }
static void list_levels(Shell *shell, int number, int step) {
    screen_go(shell, &LEVEL_SELECT_SCREEN);
}

static void fill_menu(const Shell *shell, Menu *menu) {
    const Results *results = screen_state(shell, &RESULTS_SCREEN);
    menu->top = PANEL.max.y + 8;
    if (*play_next_level(shell)) menu_add(menu, (MenuItem){N_("Next level"), .act = go_on});
    else if (results->is_in_campaign) menu_add(menu, (MenuItem){ENDING_LABEL, .act = end_game});
    menu_add(menu, (MenuItem){N_("Play again"), .act = menu_restart_level});
    menu_add(menu, (MenuItem){N_("Levels"), .act = list_levels});
}

const Screen RESULTS_SCREEN = {"results",          .music = "title", .state_size = sizeof(Results),
                               .is_overlay = true, .draw = draw,     .fill_menu = fill_menu};
