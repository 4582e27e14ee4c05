/* The screen after the fourth wing has been won: the seed, the time, and the best so far. */
#include "dungeon/play/run_panel.h"
#include "dungeon/play/screens.h"

static const Box PANEL = {{16, 8}, {308, 262}};
static const double MARGIN = 14, ROW = 14, UPGRADES_TOP = 114;

static void draw_row(Shell *shell, int row, const char *label, ShortText value, bool stands_out) {
    const Theme *theme = shell_theme(shell);
    double y = PANEL.min.y + 46 + row * ROW;
    ui_text(shell, label, vec(PANEL.min.x + MARGIN, y), ALIGN_LEFT, theme->dim);
    ui_text(shell, value.text, vec(PANEL.max.x - MARGIN, y), ALIGN_RIGHT,
            stands_out ? theme->accent : COLOUR_WHITE);
}

static ShortText time_or_dash(double seconds) {
    return seconds > 0 ? ui_format_time(seconds) : (ShortText){"-"};
}

static void draw(Shell *shell) {
    const DungeonMode *mode = dungeon_mode_of(shell);
    WingSummary totals = run_totals(&mode->run);
    ui_panel(shell, PANEL);
    ui_large_text(shell, N_("The run is won!"), vec(box_centre(PANEL).x, PANEL.min.y + 18), 2,
                  shell_theme(shell)->accent);
    draw_row(shell, 0, N_("Seed"), seed_text(mode->run.seed), false);
    draw_row(shell, 1, N_("Time"), ui_format_time(totals.seconds), mode->is_best_run);
    draw_row(shell, 2, N_("Tumbles"), text_format("%d", totals.deaths), false);
    draw_row(shell, 3, N_("Best with this seed"),
             time_or_dash(dungeon_best_time(shell, &mode->plans, &mode->run.seed)),
             mode->is_best_of_seed);
    draw_row(shell, 4, N_("Best with any seed"),
             time_or_dash(dungeon_best_time(shell, &mode->plans, NULL)), mode->is_best_run);
    run_panel_draw_upgrades(shell, (Box){vec_add(PANEL.min, vec(MARGIN, UPGRADES_TOP)), PANEL.max},
                            true);
}

static void open_run_menu(Shell *shell) {
    screen_pop_to_first(shell);
    screen_push(shell, &RUN_MENU_SCREEN);
}

static void run_again(Shell *shell, int number, int step) { screen_wipe(shell, open_run_menu); }

static void fill_menu(const Shell *shell, Menu *menu) {
    const DungeonMode *mode = dungeon_mode_of(shell);
    menu->left = PANEL.max.x + 8;
    menu->width = SCREEN_WIDTH - PANEL.min.x - menu->left;
    menu->footer = mode->is_best_of_seed  ? N_("A new best time!")
                   : mode->run.is_untimed ? N_("This time is no record")
                                          : NULL;
    menu_add(menu, (MenuItem){N_("Another run"), .act = run_again});
    menu_add(menu, (MenuItem){N_("Back to the title"), .act = menu_go_to_first_screen});
}

const Screen RUN_RESULTS_SCREEN = {"run results", .music = "ending", .is_overlay = true,
                                   .draw = draw, .fill_menu = fill_menu};
