/* What differs between a desktop and a page in a browser. host_desktop.c is the one, and
 * ports/web/library.js passes the calls on to the page for the other. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

#include "config.h" /* IN_BROWSER */

/* Switches between full screen and a window. A browser does so a moment later, or refuses. */
void host_set_full_screen(SDL_Window *window, bool is_full);

/* Whether the game fills the screen. */
bool host_is_full_screen(SDL_Window *window);

/* Whether this asset has yet to arrive. A page downloads sounds and music after the title shows,
 * and their files are empty until then. Asking moves the file to the front of the queue. */
bool host_is_downloading(const char *path);
