/* A list to choose from. The screen fills it afresh for each press and frame, so all that it keeps
 * is the shell's `choice`. */
#pragma once

#include "core/text.h"
#include "core/vec.h"
#include "platform/menu_keys.h"
#include "platform/stage.h"

typedef struct Shell Shell;

typedef struct MenuItem {
    const char *label;
    const char *value;    /* at the right; may be NULL */
    const char *icons[2]; /* after that, from the sheet "hud" */
    /* `way` is 0 for choosing it, or -1 or 1 for left and right. NULL if it cannot be chosen. */
    void (*act)(Shell *shell, int number, int way);
    int number;     /* for that */
    bool has_steps; /* left and right change it */
} MenuItem;

typedef struct Menu {
    const char *title, *footer; /* may be NULL */
    double width, left, top;    /* where either is 0, it is in the middle of the screen */
    Arena arena;
    LIST(MenuItem) items;
} Menu;

static inline void menu_add(Menu *menu, MenuItem item) {
    *LIST_PUSH(&menu->arena, &menu->items) = item;
}

/* A copy that lasts as long as the menu. */
static inline const char *menu_text(Menu *menu, Words text) {
    return arena_text(&menu->arena, text.text);
}

void menu_press(Shell *shell, MenuKey key);
void menu_draw(Shell *shell);

/* ---- For screens that draw more ---- */

void menu_draw_panel(Shell *shell, Box box);

/* `side` is -1 for a text that starts at the point, 0 for one centred on it, 1 for one that ends.
 */
void menu_draw_text(Shell *shell, const char *text, Vec2 baseline, int side, Colour colour);
void menu_draw_sprite(Shell *shell, const char *sheet, const char *clip, Vec2 centre);

/* "1:02.35" */
Words menu_time(double seconds);
