/* Keyboard and game pads, turned into an Input for each player and tick.
 *
 * Frames and ticks do not line up, so a press is remembered until a tick has taken it: a tap that
 * comes and goes within one frame acts exactly once.
 *
 * A seat is a local player's number, from 0. The first player has the keyboard. Pads go to the
 * third and fourth players, if there are any, then to the second, and then to the first. Until the
 * second player has a pad, the first two share the keyboard. */
#pragma once

#include "platform/input/prompt.h"

enum { MAX_PADS = 8, MAX_LOCAL_PLAYERS = 4, EVERY_SEAT = -1 };

typedef struct PlayerDevice {
    unsigned tapped;    /* pressed since the last tick */
    unsigned last_held; /* as given to the last tick */
    unsigned muted;     /* pressed in a menu, and still held */
} PlayerDevice;

typedef struct Devices {
    /* The settings. */
    Bindings bindings;
    double dead_zone; /* as a part of a stick's travel */
    bool rumbles;

    bool keys_down[SDL_NUM_SCANCODES];
    SDL_GameController *pads[MAX_PADS];
    int seat_of_pad[MAX_PADS];
    PlayerDevice seats[MAX_LOCAL_PLAYERS];
    int seat_count;
    bool is_keyboard_shared;
    SDL_GameController *last_pad; /* if a pad was used later than the keyboard */
} Devices;

/* Sets up the devices with the game's default bindings. */
void devices_open(Devices *devices, const Game *game);

/* Closes every pad. */
void devices_close(Devices *devices);

/* Shares the devices out afresh, and forgets what the last tick held. */
void devices_assign_players(Devices *devices, int players);

/* Whether this player has a keyboard or a pad. */
bool devices_cover_player(const Devices *devices, int seat);

/* Takes note of an SDL event: a key, a pad's control, or a pad that is plugged in or out. */
void devices_handle_event(Devices *devices, const SDL_Event *event);

/* A player's input for the next tick. Call it once for each seat and tick. */
Input devices_take_input(Devices *devices, int seat);

/* Forgets presses, and ignores newly held buttons until they are let go: the one that closed a menu
 * must not also jump. Directions still count, and so does whatever the last tick held, so that a
 * pause does not cut a jump short. */
void devices_ignore_held(Devices *devices);

/* Rumbles a player's pad, or all with EVERY_SEAT. `strength` is from 0 to 1. */
void devices_rumble(const Devices *devices, int seat, double strength);

/* The kind of device that the first player used last. */
DeviceKind devices_last_used(const Devices *devices);

/* What the first player presses for a button, on that device. */
Prompt devices_prompt(const Devices *devices, int bit);
