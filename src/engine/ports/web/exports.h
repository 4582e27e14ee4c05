/* The functions that the page calls, through page/game.js. A browser owns the main loop: `main`
 * opens the shell and returns to the page, which then asks for each frame. */
#pragma once

#include <emscripten.h>

#include "shell/shell.h"

/* ---- loop.c ---- */

/* The shell that shell_run was given, or NULL if the game did not get that far. */
EMSCRIPTEN_KEEPALIVE Shell *web_shell(void);

/* Runs a frame, `seconds` after the last call. */
EMSCRIPTEN_KEEPALIVE void web_frame(Shell *shell, double seconds);

/* Makes the canvas the smallest whole multiple of the picture that is as wide or as high as this
 * area, in the display's pixels. The browser then shrinks it to fit, which keeps the art sharp. */
EMSCRIPTEN_KEEPALIVE void web_fit(Shell *shell, double width, double height);

/* Pauses, if a level is being played. */
EMSCRIPTEN_KEEPALIVE void web_pause(Shell *shell);

/* Whether the top screen plays a level. */
EMSCRIPTEN_KEEPALIVE bool web_is_playing(const Shell *shell);

/* The name of the top screen. */
EMSCRIPTEN_KEEPALIVE const char *web_screen_name(const Shell *shell);

/* The tick of the level that was played last, or -1 if none has been. */
EMSCRIPTEN_KEEPALIVE int web_tick(const Shell *shell);

/* ---- replays.c ---- */

/* Whether there is a run to download. */
EMSCRIPTEN_KEEPALIVE bool web_has_run(const Shell *shell);

/* Writes the replay of the last level that was played, up to now. Returns a name for the download,
 * which lasts until the next call, or "" after showing an error. */
EMSCRIPTEN_KEEPALIVE const char *web_write_run(Shell *shell, const char *path);

/* Opens a replay as if it had been dropped on the window. */
EMSCRIPTEN_KEEPALIVE void web_open_replay(Shell *shell, const char *path);

/* ---- touch_pad.c ----
 *
 * The touch controls are a virtual game pad, so that menus, bindings and prompts need no code for
 * them. A control is one of SDL's names, such as "a", "dpleft" or "righttrigger". */

/* Presses or releases a control. The first call plugs the pad in. */
EMSCRIPTEN_KEEPALIVE void web_hold_control(Shell *shell, const char *control, bool is_down);

/* The name of the game's button that a control works, or "". A button's second control counts only
 * if it has no first, so that the screen shows each button once. */
EMSCRIPTEN_KEEPALIVE const char *web_button_of_control(const Shell *shell, const char *control);
