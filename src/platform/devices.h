/* Keyboard and game pads, turned into an Input for each tick.
 *
 * Frames and ticks do not line up, so a press is remembered until a tick has taken it: a tap that
 * comes and goes within one frame acts exactly once. Keys go by position, not by letter. */
#pragma once

#include <SDL.h>

#include "core/text.h"
#include "sim/input.h"

enum { MAX_PADS = 8 };

typedef struct Devices {
    const Button *buttons;
    uint16_t key_buttons[SDL_NUM_SCANCODES]; /* what each key is bound to */
    uint16_t pad_buttons[SDL_CONTROLLER_BUTTON_MAX];
    uint16_t axis_buttons[SDL_CONTROLLER_AXIS_MAX];

    bool keys_down[SDL_NUM_SCANCODES];
    SDL_GameController *pads[MAX_PADS];
    unsigned tapped;    /* pressed since the last tick */
    unsigned last_held; /* as given to the last tick */
    bool pad_was_last;
} Devices;

void devices_open(Devices *devices, const Button *buttons);
void devices_close(Devices *devices);

void devices_notice(Devices *devices, const SDL_Event *event);

/* Call once for each tick. */
Input devices_take_input(Devices *devices);

/* The name of a button's key in the user's layout, or of its pad button if a pad was used last. */
Words devices_prompt(const Devices *devices, int bit);
