/* Plays the game. An exit leads to the level that it names, or else to the ending. */
#include "game/screens/banner.h"
#include "game/screens/screens.h"

static Banner *banner_of(const Shell *shell) { return screen_state(shell, &LEVEL_SCREEN); }

static void enter(Shell *shell) { *banner_of(shell) = banner_start(play_world(shell)); }

static void show_ending(Shell *shell) { screen_go(shell, &ENDING_SCREEN); }

static void update(Shell *shell, double seconds) {
    bool is_over = play_update(shell, seconds, NULL);
    banner_update(banner_of(shell), play_world(shell), seconds);
    if (!is_over) return;
    if (*play_next_level(shell)) play_go_to_level(shell, play_next_level(shell));
    else screen_wipe(shell, show_ending);
}

static void draw(Shell *shell) {
    play_draw(shell);
    banner_draw(banner_of(shell), shell);
}

static void pause_game(Shell *shell) {
    if (!play_world(shell)->state.complete) screen_push(shell, &PAUSE_SCREEN);
}

const Screen LEVEL_SCREEN = {
    .name = "level",
    .state_size = sizeof(Banner),
    .plays_level = true,
    .enter = enter,
    .update = update,
    .draw = draw,
    .back = pause_game,
    .draw_backdrop = play_draw_dimmed,
};
