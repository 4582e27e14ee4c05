/* Screens and menus.
 *
 * The window shows a stack of screens. The top one gets the input, and is updated and drawn. A
 * pause menu, for example, is pushed over the level and popped to go on. Each screen on the stack
 * has its own zeroed block of state.
 *
 * A menu is not kept between frames. The screen's `fill_menu` lists its items afresh for each frame
 * and key press, and the engine remembers only which row is selected. */
#pragma once

#include "core/arena.h"
#include "core/vec.h"
#include "platform/input/menu_keys.h"

typedef struct Screen Screen;
typedef struct Shell Shell;

typedef struct MenuItem {
    const char *label;
    const char *value;    /* shown at the right; may be NULL */
    const char *icons[2]; /* after the value: tags of the theme's menu sheet */

    /* Called with `number` when the item is chosen. `step` is then 0. If the item `has_steps`, it
     * is also called for left and right, with a `step` of -1 or 1. */
    void (*act)(Shell *shell, int number, int step);
    int number;
    bool has_steps;

    /* Pushed when the item is chosen. With no `act` either, the item is greyed out. */
    const Screen *opens;

    bool has_meter; /* a bar is drawn before the value */
    double meter;   /* how full it is, from 0 to 1 */
} MenuItem;

typedef struct Menu {
    const char *title, *footer; /* may be NULL */
    double width, left, top; /* in pixels; a `left` or `top` of 0 centres it. It widens to fit. */
    double row_gap;          /* pixels that are added to the height of each row */
    Arena arena;
    LIST(MenuItem) items;
} Menu;

/* How some screens' menus look, in place of the plain panel. See GameApp.menu_styles. */
typedef struct MenuStyle {
    const char *screens; /* their names, as "settings, controls"; NULL for all the others */
    void (*draw_panel)(Shell *shell, const Menu *menu, Box panel); /* with the menu's title */
    void (*draw_row)(Shell *shell, Box row, int index); /* behind each row; may be NULL */
    void (*draw_cursor)(Shell *shell, Box row);         /* behind the selected row */
    Vec2 slides_from; /* the offset from which the menu slides into its place */
} MenuStyle;

/* Every member but `name` may be left out. */
struct Screen {
    const char *name;
    const char *music; /* in assets/music/, without ".ogg"; if NULL, what is playing goes on */

    size_t state_size; /* see screen_state */
    bool keeps_state;  /* its state survives a pop, for the next time that it is pushed */
    bool is_overlay;   /* it is drawn over the `draw_backdrop` of the nearest screen below */

    /* Set this on a screen that calls play_update. The engine then calls `back` if a pad is
     * unplugged or the window is minimised, and the developer tools work on the screen. */
    bool plays_level;

    void (*enter)(Shell *shell); /* after the push; there may be no window yet */
    void (*leave)(Shell *shell); /* before it is popped; play_world may be the next level already */

    /* These seven are called only while the screen is on top. */
    bool (*handle_event)(Shell *shell, const SDL_Event *event); /* true: the event is used up */
    /* For a screen with no menu: a menu's key or pad control, and a click or a tap. */
    void (*press)(Shell *shell, MenuKey key);
    void (*click)(Shell *shell, Vec2 point);
    void (*update)(Shell *shell, double seconds);
    void (*draw)(Shell *shell);
    void (*fill_menu)(const Shell *shell, Menu *menu); /* the menu is drawn after `draw` */
    void (*back)(Shell *shell);                        /* on Esc, or a pad's B or Start */

    /* Whether the screen must be drawn in every frame. To save power, a screen that neither says so
     * nor plays a level is drawn about six times a second, and at once after any input. */
    bool (*is_animated)(const Shell *shell);

    /* Draws what is seen behind an overlay that covers this screen. */
    void (*draw_backdrop)(Shell *shell);
    /* Called in every frame, whether the screen is on top or covered. It is for a game that cannot
     * be paused. */
    void (*update_always)(Shell *shell);
};
