#include "platform/host.h"

void host_set_full_screen(SDL_Window *window, bool is_full) {
    SDL_SetWindowFullscreen(window, is_full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool host_is_full_screen(SDL_Window *window) {
    return SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN;
}

bool host_is_downloading(const char *path) { return false; }
