/* The window. The game draws on a small picture, which is scaled up by a whole number, so that
 * every pixel of the art is the same size. */
#pragma once

#include "platform/canvas.h"
#include "platform/devices.h"

typedef struct Window {
    SDL_Window *window;
    SDL_Texture *picture;
    int width, height; /* of the picture */
    SDL_Point output;  /* the size of the window in the last frame, in the display's pixels */
    Canvas canvas;
    Devices devices;
    uint64_t frame_start;

    void (*notice)(void *listener, const SDL_Event *event); /* sees every event; may be NULL */
    void *listener;
} Window;

/* Close it even if this fails. */
bool window_open(Window *window, const char *title, int width, int height, const Button *buttons,
                 Problems *problems);
void window_close(Window *window);

/* Hands events to the devices. False when the user wants to quit. */
bool window_poll(Window *window);

/* Shows the canvas, and returns the seconds since it last did. */
double window_present(Window *window);

/* From a mouse event's position to the picture's pixels. */
Vec2 window_to_picture(const Window *window, int x, int y);
