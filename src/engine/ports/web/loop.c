/* The main loop in a browser. A desktop's is in shell/loop.c. */
#include "ports/web/exports.h"

/* More would cost a weak graphics chip time, for nothing that can be seen. */
enum { LARGEST_SCALE = 8 };

static Shell *running;
static double idle_seconds; /* since the last frame, while frames are being skipped */

/* The call unwinds to the page and leaves C's stack as it is, so the App that is on it lives on. */
void shell_run(Shell *shell) {
    running = shell;
    emscripten_exit_with_live_runtime();
}

Shell *web_shell(void) { return running; }

void web_frame(Shell *shell, double seconds) {
    if (shell_is_idle(shell)) {
        idle_seconds += seconds;
        if (idle_seconds < IDLE_FRAME_SECONDS && !SDL_PollEvent(NULL)) return;
        shell_advance_timers(shell, idle_seconds);
        idle_seconds = seconds = 0;
    }
    /* The browser leaves full screen by itself, on Escape. */
    shell->settings.options.full_screen = window_is_full_screen(&shell->window);
    if (!shell_frame(shell, seconds)) {
        shell->window.is_closed = false;
        screen_pop_to_first(shell);
    }
    window_show(&shell->window);
}

void web_fit(Shell *shell, double width, double height) {
    int scale =
        (int)clamp(ceil(lesser(width / SCREEN_WIDTH, height / SCREEN_HEIGHT)), 1, LARGEST_SCALE);
    SDL_SetWindowSize(shell->window.window, scale * SCREEN_WIDTH, scale * SCREEN_HEIGHT);
    idle_seconds = IDLE_FRAME_SECONDS; /* a resize clears the canvas */
}

void web_pause(Shell *shell) {
    if (web_is_playing(shell)) play_pause(shell);
}

bool web_is_playing(const Shell *shell) { return screen_top(shell)->plays_level; }

const char *web_screen_name(const Shell *shell) { return screen_top(shell)->name; }

int web_tick(const Shell *shell) { return play_world(shell) ? play_world(shell)->state.tick : -1; }
