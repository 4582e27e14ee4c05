/* The window. The game draws on a small picture, which is scaled up by a whole number, so that
 * every pixel of the art is the same size. A zoomed level gets more pixels: see canvas_set_detail.
 */
#pragma once

#include "platform/graphics/canvas.h"
#include "platform/input/devices.h"

typedef struct Window {
    SDL_Window *window;
    int width, height; /* of the picture */
    SDL_Point output;  /* the size of the window in the last frame, in the display's pixels */
    Canvas canvas;
    Devices devices;
    double frame_start;
    bool is_closed; /* the user wants to quit */
    bool is_minimised;
} Window;

/* Opens a window for a picture of this size. Call window_close even if this fails. */
bool window_open(Window *window, const char *title, int width, int height, const Game *game,
                 Problems *problems);

/* Closes the window and its devices. */
void window_close(Window *window);

/* Gives the next event, if there is one. The caller passes it on to the devices. */
bool window_next_event(Window *window, SDL_Event *event);

/* Sleeps until there is an event, or for this long. */
void window_wait_for_event(double seconds);

/* Sets the window's icon from an image file. */
void window_set_icon(const Window *window, const char *path, Problems *problems);

/* Switches between full screen and a window. */
void window_set_full_screen(const Window *window, bool is_full);

/* Whether the window fills the screen. */
bool window_is_full_screen(const Window *window);

/* A monotonic clock, in seconds since an arbitrary moment. */
double window_seconds(void);

/* Returns the seconds since the last frame, which then do not count towards the next. */
double window_restart_clock(Window *window);

/* Shows the canvas, and does not wait. */
void window_show(Window *window);

/* Shows the canvas, unless the window is minimised, and waits for the display. Returns the seconds
 * since it last did. */
double window_present(Window *window);

/* What window_present would show, in the display's pixels, as 32-bit ARGB. The caller frees it.
 * NULL if SDL cannot read it back. */
SDL_Surface *window_screenshot(Window *window);

/* Converts a mouse event's position to the picture's pixels. */
Vec2 window_to_picture(const Window *window, int x, int y);
