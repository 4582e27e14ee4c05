/* Runs a whole game with no display, a fake clock, a keyboard made of events and a virtual pad.
 * The game is whichever APP is linked: include support/console.h for the one in src/game, or
 * toy/toy_console.h for the toy. */
#pragma once

#include "devtools/devtools.h"
#include "support/test.h"

extern const GameApp APP;

typedef struct Console {
    App app;
    Shell *shell;
    Path folder; /* of the test's own: it has `user`, and any assets that it wrote */
    SDL_Joystick *pad;
    int frames;
} Console;

/* With the game's assets. `name` is a folder for the test, which may be opened again. */
Console *console_open(const char *name);

/* With assets that the test may change: its own tuning.ini, sprites/coin.json and first level, and
 * links to the rest. The level is a floor from x = 0 to 400, with a start, a coin and an exit. */
Console *console_open_small(const char *name);
void console_close(Console *console);

/* Closes it and opens it again under that name, as the restart into newly built code does. Only a
 * build with the maker's tools has it. */
#define CONSOLE_RESTART(console, name)                                                             \
    do {                                                                                           \
        devtools_of((console)->shell)->rebuild.build_folder = (console)->folder;                   \
        restart_prepare((console)->shell);                                                         \
        console_close(console);                                                                    \
        (console) = console_open_small(name);                                                      \
        assert_true(restart_resume((console)->shell));                                             \
    } while (0)

Path console_path(const Console *console, const char *name);
void console_write(const Console *console, const char *name, const char *text);
ShortText console_small_level(const char *objects);

/* Frames of 1/60 s. One in thirty is drawn. */
void console_wait(Console *console, int frames);
void console_wait_for(Console *console, const Screen *screen);

void console_key(SDL_Scancode key, bool is_down);
void console_tap(Console *console, SDL_Scancode key);

/* Clicks at a point of the picture. */
void console_click(Console *console, Vec2 point);

SDL_Joystick *console_plug_in(Console *console);
void console_press(Console *console, SDL_GameControllerButton button);

/* Holds just these of the game's buttons on the pad. */
void console_hold(Console *console, unsigned buttons);

/* Goes down the menu to that label and chooses it: by the pad if there is one, else by keys. */
void console_choose(Console *console, const char *label);

/* Chooses Play on the title, skips any opening, and waits for the first level. */
void console_start_new_game(Console *console);

/* Starts a level at once, with no wipe. */
bool console_start_level(Console *console, const char *path);

/* The body of the player in this slot. */
const Body *console_body(const Console *console, int slot);

/* A hash of all that is on the screen now. */
uint64_t console_picture(Console *console);
