/* The curtain that closes and opens between two screens. */
#include "app/shell.h"

static const double WIPE_SECONDS = 0.3;

enum { WIPE_CELL = 30 };

bool wipe_is_closing(const Shell *shell) { return shell->wipe.screen != NULL; }

void shell_wipe_to(Shell *shell, const Screen *screen) {
    if (!wipe_is_closing(shell))
        shell->wipe = (Wipe){shell->wipe.part < 1 ? -shell->wipe.part : -1, screen};
}

void shell_wipe_then(Shell *shell, void (*arrive)(Shell *shell)) {
    if (wipe_is_closing(shell)) return;
    shell_wipe_to(shell, &PLAY_SCREEN);
    shell->wipe.arrive = arrive;
}

static void arrive_in_level(Shell *shell) {
    if (shell_load_level(shell, shell->wipe.level.text)) shell_show_level(shell);
}

void shell_wipe_to_level(Shell *shell, const char *path) {
    shell_wipe_then(shell, arrive_in_level);
    shell->wipe.level = path_join("", path);
}

void wipe_move(Shell *shell, double seconds) {
    Wipe *wipe = &shell->wipe;
    wipe->part = lesser(1, wipe->part + seconds / WIPE_SECONDS);
    if (!wipe_is_closing(shell) || wipe->part < 0) return;
    const Screen *screen = wipe->screen;
    wipe->screen = NULL;
    wipe->part = 0;
    if (wipe->arrive) wipe->arrive(shell);
    else shell_go(shell, screen);
}

/* Squares that grow until they meet, in a wave from left to right. */
void wipe_draw(const Shell *shell) {
    double part = shell->wipe.part;
    Canvas screen = stage_screen(&shell->stage);
    for (int y = 0; y < SCREEN_HEIGHT && part < 1; y += WIPE_CELL) {
        for (int x = 0; x < SCREEN_WIDTH; x += WIPE_CELL) {
            double along = (x + y / 2.0) / (SCREEN_WIDTH + SCREEN_HEIGHT / 2.0);
            double half = WIPE_CELL / 2.0 *
                          clamp(part < 0 ? 2 + 2 * part - along : 1 - 2 * part + along, 0, 1);
            if (half >= 0.5)
                canvas_fill(
                    &screen,
                    box_around(vec(x + WIPE_CELL / 2.0, y + WIPE_CELL / 2.0), vec(half, half)),
                    PALETTE_DARK(255));
        }
    }
}
