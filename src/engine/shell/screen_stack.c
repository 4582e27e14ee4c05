/* The stack of screens, and the wipe that hides a change of screen. */
#include <stdlib.h>

#include "shell/shell.h"

static const double WIPE_SECONDS = 0.3;

enum { WIPE_CELL = 30 };

static const OpenScreen *find_open(const Shell *shell, const Screen *screen) {
    const ScreenStack *stack = &shell->screens;
    for (int i = stack->open.count - 1; i >= 0; i--)
        if (stack->open.items[i].screen == screen) return &stack->open.items[i];
    return NULL;
}

const Screen *screen_top(const Shell *shell) {
    return shell->screens.open.items[shell->screens.open.count - 1].screen;
}

void *screen_state(const Shell *shell, const Screen *screen) {
    const OpenScreen *open = find_open(shell, screen);
    return open ? open->state : NULL;
}

double screen_seconds(const Shell *shell) { return shell->screens.seconds; }

bool screen_always_animated(const Shell *shell) { return true; }

bool screens_cannot_pause(const Shell *shell) {
    for (int i = 0; i < shell->screens.open.count; i++)
        if (shell->screens.open.items[i].screen->update_always) return true;
    return false;
}

bool screens_hold_a_level(const Shell *shell) {
    for (int i = 0; i < shell->screens.open.count; i++)
        if (shell->screens.open.items[i].screen->plays_level) return true;
    return false;
}

static void top_changed(Shell *shell) {
    ScreenStack *stack = &shell->screens;
    stack->seconds = stack->cursor_lag = 0;
    stack->selected = stack->open.count ? stack->open.items[stack->open.count - 1].selected : 0;
    /* The button that closed a menu must not act in the level. */
    devices_ignore_held(&shell->window.devices);
}

static void *take_state(ScreenStack *stack, const Screen *screen) {
    for (int i = 0; i < stack->popped.count && screen->keeps_state; i++) {
        OpenScreen kept = stack->popped.items[i];
        if (kept.screen != screen) continue;
        stack->popped.items[i] = stack->popped.items[--stack->popped.count];
        return kept.state;
    }
    return memory_zeroed(screen->state_size ? screen->state_size : 1);
}

void *screen_push(Shell *shell, const Screen *screen) {
    ScreenStack *stack = &shell->screens;
    void *state = take_state(stack, screen);
    if (stack->open.count) stack->open.items[stack->open.count - 1].selected = stack->selected;
    *LIST_PUSH(&stack->arena, &stack->open) = (OpenScreen){screen, state};
    top_changed(shell);
    if (screen->enter) screen->enter(shell);
    return state;
}

/* The state is not freed yet, because the screen's own callback may be what is popping it. */
static void pop_down_to(Shell *shell, int count) {
    ScreenStack *stack = &shell->screens;
    if (stack->open.count) stack->open.items[stack->open.count - 1].selected = stack->selected;
    while (stack->open.count > count) {
        OpenScreen top = stack->open.items[stack->open.count - 1];
        if (top.screen->leave) top.screen->leave(shell);
        stack->open.count--;
        *LIST_PUSH(&stack->arena, &stack->popped) = top;
    }
    top_changed(shell);
}

void screen_pop(Shell *shell) { pop_down_to(shell, greater_int(1, shell->screens.open.count - 1)); }

void screen_pop_to_first(Shell *shell) { pop_down_to(shell, 1); }

void screen_pop_through(Shell *shell, const Screen *screen) {
    const OpenScreen *open = find_open(shell, screen);
    if (open) pop_down_to(shell, (int)(open - shell->screens.open.items));
}

void screen_go(Shell *shell, const Screen *screen) {
    const OpenScreen *open = find_open(shell, screen);
    pop_down_to(shell, open ? (int)(open - shell->screens.open.items) + 1 : 1);
    if (!open) screen_push(shell, screen);
}

static void free_popped(ScreenStack *stack, bool frees_kept) {
    int count = 0;
    for (int i = 0; i < stack->popped.count; i++) {
        OpenScreen popped = stack->popped.items[i];
        if (popped.screen->keeps_state && !frees_kept) stack->popped.items[count++] = popped;
        else free(popped.state);
    }
    stack->popped.count = count;
}

void screens_collect(Shell *shell) { free_popped(&shell->screens, false); }

void screens_close(Shell *shell) {
    pop_down_to(shell, 0);
    free_popped(&shell->screens, true);
    arena_free(&shell->screens.arena);
}

/* ---- The wipe ---- */

void screen_wipe(Shell *shell, void (*action)(Shell *shell)) {
    Wipe *wipe = &shell->screens.wipe;
    if (!wipe_is_closing(shell)) *wipe = (Wipe){wipe->progress < 1 ? -wipe->progress : -1, action};
}

void wipe_update(Shell *shell, double seconds) {
    Wipe *wipe = &shell->screens.wipe;
    wipe->progress = lesser(1, wipe->progress + seconds / WIPE_SECONDS);
    if (!wipe_is_closing(shell) || wipe->progress < 0) return;
    void (*action)(Shell *) = wipe->action;
    *wipe = (Wipe){0};
    action(shell);
}

/* Squares that grow until they meet, in a wave from left to right. */
void wipe_draw(const Shell *shell) {
    double progress = shell->screens.wipe.progress;
    Canvas screen = renderer_screen_canvas(&shell->renderer);
    for (int y = 0; y < SCREEN_HEIGHT && progress < 1; y += WIPE_CELL) {
        for (int x = 0; x < SCREEN_WIDTH; x += WIPE_CELL) {
            double along = (x + y / 2.0) / (SCREEN_WIDTH + SCREEN_HEIGHT / 2.0);
            double size = progress < 0 ? 2 + 2 * progress - along : 1 - 2 * progress + along;
            double half = WIPE_CELL / 2.0 * clamp(size, 0, 1);
            Vec2 centre = vec(x + WIPE_CELL / 2.0, y + WIPE_CELL / 2.0);
            if (half >= 0.5)
                canvas_fill(&screen, box_around(centre, vec(half, half)),
                            shell_theme(shell)->panel);
        }
    }
}
