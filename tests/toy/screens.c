/* The toy's screens: a title, a level, a pause menu and the results. */
#include "toy/toy.h"

static void play_first_level(Shell *shell, int number, int step) {
    play_go_to_level(shell, shell_find_level(shell, GAME.first_level, NULL).text);
}

static void draw_title(Shell *shell) { ui_sprite(shell, "scenes", "title", SCREEN_CENTRE); }

static void fill_title(const Shell *shell, Menu *menu) {
    menu_add(menu, (MenuItem){"Play", .act = play_first_level});
    menu_add_module_items(shell, menu);
    menu_add_players_item(shell, menu);
    menu_add(menu, (MenuItem){"Settings", .opens = &SETTINGS_SCREEN});
    menu_add(menu, (MenuItem){"Quit", .act = menu_quit});
}

const Screen TITLE_SCREEN = {"title", .draw = draw_title, .fill_menu = fill_title,
                             .draw_backdrop = draw_title};

static void save_record_at_exit(Shell *shell) {
    const World *world = play_world(shell);
    if (!world_event(world, EVENT_LEVEL_COMPLETE)) return;
    Results *results = screen_state(shell, &LEVEL_SCREEN);
    LevelRecord run = {.is_finished = true,
                       .seconds = play_time_counts(shell) ? play_seconds(shell) : 0};
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        if (world_player(world, slot)) run.counts[COINS] += hero_in(world, slot)->coins;
    results->against_ghost = play_describe_race(shell);
    results->is_best = records_save(shell, run);
}

static void update_level(Shell *shell, double seconds) {
    if (play_update(shell, seconds, save_record_at_exit)) screen_push(shell, &RESULTS_SCREEN);
}

static void pause_level(Shell *shell) {
    if (!play_world(shell)->state.complete) screen_push(shell, &PAUSE_SCREEN);
}

const Screen LEVEL_SCREEN = {
    .name = "level",
    .state_size = sizeof(Results),
    .plays_level = true,
    .enter = records_race_best_run,
    .update = update_level,
    .draw = play_draw,
    .back = pause_level,
    .draw_backdrop = play_draw_dimmed,
};

static void fill_pause(const Shell *shell, Menu *menu) {
    menu_fill_pause(shell, menu, (MenuItem){"Restart level", .act = menu_restart_level});
}

const Screen PAUSE_SCREEN = {"pause", .is_overlay = true, .fill_menu = fill_pause,
                             .back = screen_pop};

static void play_next(Shell *shell, int number, int step) {
    play_go_to_level(shell, play_next_level(shell));
}

static void fill_results(const Shell *shell, Menu *menu) {
    if (*play_next_level(shell)) menu_add(menu, (MenuItem){"Next level", .act = play_next});
    menu_add(menu, (MenuItem){"Play again", .act = menu_restart_level});
}

const Screen RESULTS_SCREEN = {"results", .is_overlay = true, .fill_menu = fill_results};
