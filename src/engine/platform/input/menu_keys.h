/* The keys and pad controls that work menus. They cannot be rebound, so no one is locked out. */
#pragma once

#include <stdbool.h>

typedef union SDL_Event SDL_Event;

typedef enum {
    MENU_NOTHING,
    MENU_UP,
    MENU_DOWN,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_CHOOSE,
    MENU_BACK,
    MENU_PAUSE, /* Escape or Start: it pauses the game, and in a menu goes back */
} MenuKey;

/* Zeroed, it is ready to use. */
typedef struct MenuKeys {
    int stick[2]; /* the way that it was last pushed along each axis, until it comes back */
} MenuKeys;

/* What an SDL event means to a menu, or MENU_NOTHING. */
MenuKey menu_key_of(MenuKeys *keys, const SDL_Event *event);

/* SDL's name for the usual key or pad control of a MenuKey. */
const char *menu_key_control(MenuKey key, bool is_pad);
