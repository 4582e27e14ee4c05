/* The inside of the Shell, for the engine and its modules. A game sees only the functions in
 * rollick.h.
 *
 * The shell is the game in its window: the devices, the player's files, the stack of screens and
 * the level that is being played. It is told how much time has passed, so tests can drive it.
 *
 *   shell.c          getters, applying the settings, and showing errors
 *   screen_stack.c   pushing and popping screens, and the wipe between two
 *   frame.c          opening, closing, and one frame
 *   loop.c           the main loop
 *   menu*.c, ui.c    menus, and drawing on the screen
 *   language.c       choosing the language, and translating for screens
 *   play.c           playing a level
 *   slots.c          saving and continuing a game
 *   records.c        best times and their ghosts */
#pragma once

#include "app/languages.h"
#include "app/race.h"
#include "app/save_slots.h"
#include "app/session.h"
#include "platform/feedback.h"
#include "platform/frame_clock.h"
#include "platform/input/menu_keys.h"
#include "platform/rendering/renderer.h"
#include "platform/window.h"
#include "rollick.h"
#include "saves/progress.h"
#include "saves/settings.h"

typedef struct OpenScreen {
    const Screen *screen;
    void *state;
    int selected; /* the selected row of its menu, while another screen covers it */
} OpenScreen;

/* The transition that covers the screen, calls a function, and uncovers it again. */
typedef struct Wipe {
    double progress;              /* it closes from -1 to 0, and opens from 0 to 1 */
    void (*action)(Shell *shell); /* not NULL while it is closing */
} Wipe;

typedef struct ScreenStack {
    Arena arena;
    LIST(OpenScreen) open; /* from the bottom */
    /* Their state is freed at the end of the frame, unless `keeps_state`. */
    LIST(OpenScreen) popped;
    double seconds;    /* since the top screen last changed */
    int selected;      /* the selected row of the top screen's menu */
    double cursor_lag; /* in rows: how far a styled menu's cursor is from the selected row */
    MenuKeys menu_keys;
    Wipe wipe;
} ScreenStack;

typedef struct Play {
    Session session;
    int players; /* how many share this screen */
    ShortText title, music;
    Path next_path;     /* the level to start once the wipe has closed */
    int next_slot;      /* the slot to start once the wipe has closed */
    double title_until; /* the world's time until which the title is shown */
    Race race;
    bool is_race_given; /* the user chose the ghost, so the level's best run does not replace it */
    bool is_race_dropped; /* on the window; the race ends at a level that the replay lacks */
    FrameClock clock;
    double hit_stop_seconds;
    bool is_waiting;     /* no tick runs until a button is pressed */
    bool is_frozen;      /* paused by the developer tools */
    int rewind_barriers; /* counts the changes that rewinding must not go back past */
} Play;

/* A message over every screen. */
typedef struct Notice {
    ShortText text;
    double seconds_left;
    ShortText lasting; /* set by the developer tools; shown in place of `text` until it is "" */
} Notice;

/* The callbacks through which the shell reaches the developer tools, since it may not include
 * devtools/. A shipped build has none. */
typedef struct ToolHooks {
    void (*open)(Shell *shell);
    void (*close)(Shell *shell);
    void (*update)(Shell *shell, double seconds); /* in each frame, on any screen */
    void (*level_started)(Shell *shell);
    void (*room_entered)(Shell *shell);

    /* Called by `play` once the shell has closed. It may replace the process with newly built
     * code. */
    void (*restart)(App *app);
    /* Called as `play` starts. After a restart, it restores the state of play and returns true. */
    bool (*resume)(Shell *shell);

    /* These are called while the top screen plays a level. */
    bool (*handle_event)(Shell *shell, const SDL_Event *event); /* true if it was for the tools */
    int (*filter_ticks)(Shell *shell, int due);                 /* returns how many to run */
    void (*before_tick)(Shell *shell);
    void (*draw)(Shell *shell);
} ToolHooks;

struct Shell {
    App *app;
    Window window;
    Renderer renderer;
    Audio audio;
    Feedback feedback;

    Path user_folder;
    Settings settings;
    Languages languages;
    int language; /* the index of the one in use */
    Progress progress;
    SaveSlots slots;

    ScreenStack screens;
    Play play;
    Notice notice;
    /* The last frame's length, and the time it spent updating and drawing. */
    double frame_seconds, work_seconds;
    Status exit_status; /* set by a module, for its command to exit with */
    void *game_state, *tools_state;
};

/* ---- shell.c ---- */

#define NOTICE_SECONDS 8.0

/* Passes the settings on to the audio, the window, the renderer and the input devices. */
void shell_apply_settings(Shell *shell);

/* Prints the app's problems, and shows the first error on the screen for a while. */
void shell_report(Shell *shell);

/* Shows a message over the screen for a while. */
void shell_notify(Shell *shell, ShortText text);

/* Whether shell_open has opened the window yet. */
static inline bool shell_has_window(const Shell *shell) { return shell->renderer.canvas != NULL; }

/* ---- screen_stack.c ---- */

/* The screen on top of the stack. */
const Screen *screen_top(const Shell *shell);

/* Whether a screen on the stack has `update_always`, as an online game's has. */
bool screens_cannot_pause(const Shell *shell);

/* Whether a screen on the stack has `plays_level`. */
bool screens_hold_a_level(const Shell *shell);

/* Pops a screen and all above it, if it is on the stack. */
void screen_pop_through(Shell *shell, const Screen *screen);

/* Frees the state of the screens that have been popped, except those with `keeps_state`. */
void screens_collect(Shell *shell);
/* Pops every screen, and frees all their state. */
void screens_close(Shell *shell);

/* Whether a wipe has begun, and has not yet called its action. */
static inline bool wipe_is_closing(const Shell *shell) { return shell->screens.wipe.action; }
/* Advances the wipe, and calls its action once the screen is covered. */
void wipe_update(Shell *shell, double seconds);
/* Draws the wipe, if one is under way. */
void wipe_draw(const Shell *shell);

/* ---- menu.c: the top screen's menu ---- */

/* Moves the selection, chooses an item or goes back. `key` is the event's menu_key_of. A click or a
 * tap on a row chooses it, and the mouse selects the row that it moves over. */
void menu_handle_event(Shell *shell, const SDL_Event *event, MenuKey key);
/* The menu, translated. Free its arena. */
Menu menu_current(const Shell *shell);

/* ---- menu_drawing.c ---- */

/* Draws the menu in its panel. */
void menu_draw(Shell *shell);

/* Draws only a menu's panel and title, for a screen that fills the panel itself. */
void menu_draw_panel(Shell *shell, const Menu *menu, Box panel);
/* Moves a styled menu's cursor towards the selected row. */
void menu_update(Shell *shell, double seconds);
/* Whether a styled menu or its cursor is on its way. */
bool menu_is_moving(const Shell *shell);

/* ---- language.c ---- */

/* Loads the language that --language, the settings or the system asks for, in that order. */
void language_open(Shell *shell);

/* The code of the language in use, such as "fr". */
const char *language_code(const Shell *shell);

/* The settings menu's row. */
MenuItem language_menu_item(const Shell *shell, const char *label);

/* ---- play.c ---- */

/* The app's tuning, as the game adapts it to the settings and the number of players. */
Tuning play_tuning(const Shell *shell);

/* Gives the running level the result of play_tuning. Returns false if the level must be built again
 * for the new tuning. */
bool play_retune(Shell *shell);

/* Starts playing `level`, and takes ownership of it. It does not change the screen. Returns false
 * if `level` is NULL, so that a failed load can be passed straight in; the old level goes on. */
bool play_start(Shell *shell, Level *level);

/* The same, from a lasting state, and without leaving the slot that is in use. */
bool play_start_from(Shell *shell, Level *level, const LastingState *lasting);

/* Resets the camera, the clock and the race for the session's level. play_start calls it. */
void play_begin(Shell *shell);

/* Sets the title and the music from the level's properties. */
void play_read_properties(Shell *shell, const Level *level);

/* Replaces all screens but the first with a new instance of the game's level screen. */
void play_show_level_screen(Shell *shell);

/* Calls the top screen's `back`, which pauses. */
void play_pause(Shell *shell);

/* ---- records.c ---- */

/* Like records_save, for something that is no level's file, and so gets no ghost. */
bool records_save_as(Shell *shell, const LevelId *level, LevelRecord run);

/* ---- slots.c ---- */

/* Tells the player what save_fit has just warned of, if `misfits` is not 0. */
void slots_notify_of_misfits(Shell *shell, int misfits);

/* Starts the game that is saved in a slot, or a new one if the slot is empty. It does not change
 * the screen. */
bool slots_start(Shell *shell, int slot);

/* ---- screens/slots.c ---- */

/* Asks which slot to replace, and saves in it. */
extern const Screen REPLACE_SLOT_SCREEN;

/* ---- frame.c ---- */

/* Loads the player's files and enters the first screen, without opening the window. */
Shell *shell_new(App *app);
/* Opens the window and the audio. This is separate from shell_new, so that bad arguments can be
 * reported before a window appears. */
bool shell_open(Shell *shell);

/* Closes the window and frees the shell. Returns false if the recording could not be finished. */
bool shell_free(Shell *shell);

/* Takes the input, advances by `seconds` and draws. It never waits, so a browser can call it.
 * Returns false once the user has quit. */
bool shell_frame(Shell *shell, double seconds);

/* The first half of shell_frame: takes the input, and advances by `seconds`. */
void shell_update(Shell *shell, double seconds);
/* The second half of shell_frame: draws the top screen, its menu, the wipe and any notice. */
void shell_draw(Shell *shell);

/* Whether nothing is moving, so that frames may come as slowly as IDLE_FRAME_SECONDS. */
bool shell_is_idle(const Shell *shell);
#define IDLE_FRAME_SECONDS 0.15

/* Gives the time between two idle frames to the screen's timers. It is kept out of the next frame,
 * so that a level which then resumes does not jump ahead. */
void shell_advance_timers(Shell *shell, double seconds);

/* ---- loop.c ---- */

/* Runs frames at the display's rate until the user quits. In a browser it never returns. */
void shell_run(Shell *shell);
