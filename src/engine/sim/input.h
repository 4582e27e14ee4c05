/* One player's input for one tick. It is integers only, so a replay or a packet holds it exactly.
 *
 * Whatever drives a world hands world_tick an Input for each player. Entities read Controls
 * instead, which adds what was newly pressed. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { STICK_FULL = 1000 };

typedef struct Input {
    uint16_t buttons;
    int16_t move; /* the stick, up to STICK_FULL either way; if 0, left and right decide */
} Input;

/* Every game's list of buttons starts with these four. */
enum {
    BUTTON_LEFT = 1 << 0,
    BUTTON_RIGHT = 1 << 1,
    BUTTON_UP = 1 << 2,
    BUTTON_DOWN = 1 << 3,
    FIRST_GAME_BUTTON = 4,
    MAX_BUTTONS = 16,
};

/* A button's bit number is its index in the game's list. */
typedef struct Button {
    const char *name;      /* in replays */
    const char *keys[2];   /* default keys, by SDL's name for their position on a US keyboard */
    const char *pad[2];    /* default pad buttons or triggers, by SDL's names */
    const char *halves[2]; /* the keys of two players who share a keyboard: left and right */
} Button;

/* Input as game code wants it. The stick also holds left or right. */
typedef struct Controls {
    unsigned held;
    unsigned pressed; /* held now, but not in the last tick */
    double stick;     /* -1 to 1 */
} Controls;

/* The buttons that an input holds. A pushed stick counts as left or right. */
static inline unsigned input_held(Input input) {
    return input.buttons | (input.move < 0 ? BUTTON_LEFT : input.move > 0 ? BUTTON_RIGHT : 0U);
}

/* Works out the Controls from this tick's input and the last tick's. */
static inline Controls controls_from(Input now, Input before) {
    unsigned held = input_held(now);
    double keys = !!(held & BUTTON_RIGHT) - !!(held & BUTTON_LEFT);
    return (Controls){held, held & ~input_held(before),
                      now.move ? (double)now.move / STICK_FULL : keys};
}

/* Whether two inputs are equal. */
static inline bool input_is_same(Input a, Input b) {
    return a.buttons == b.buttons && a.move == b.move;
}
