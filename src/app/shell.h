/* The game in its window: all that the screens share, and the frame that runs them.
 *
 * One screen is current. Each is a file in screens/, and most are just a menu. The shell is told
 * the time, so tests can drive it. */
#pragma once

#include "app/campaign.h"
#include "app/menu.h"
#include "app/progress.h"
#include "app/race.h"
#include "app/settings.h"
#include "app/workbench.h"
#include "platform/audio.h"
#include "platform/frame_clock.h"
#include "platform/window.h"

/* Every member may be NULL. */
typedef struct Screen {
    const char *name;                                     /* for a test's messages */
    const char *tune;                                     /* else the one that is playing goes on */
    bool (*notice)(Shell *shell, const SDL_Event *event); /* true if no one else should get it */
    void (*update)(Shell *shell, double seconds);
    void (*draw)(Shell *shell);
    void (*fill_menu)(const Shell *shell, Menu *menu); /* drawn over that */
    void (*back)(Shell *shell);
} Screen;

extern const Screen TITLE_SCREEN, LEVELS_SCREEN, PLAY_SCREEN, PAUSE_SCREEN, SETTINGS_SCREEN,
    CONTROLS_SCREEN, RESULTS_SCREEN, ENDING_SCREEN;

/* The kind of game that is being played. Those that may be NULL say so. */
typedef struct Mode {
    const Screen *play, *pause;
    void (*draw_level)(Shell *shell);
    void (*update)(Shell *shell); /* in every frame, on any screen; may be NULL */
    void (*end)(Shell *shell);    /* at the title, or on quitting; may be NULL */

    /* What PLAY_SCREEN leaves to it. */
    void (*after_tick)(Shell *shell);
    void (*finish)(Shell *shell);    /* a moment after the level was completed */
    void (*draw_over)(Shell *shell); /* may be NULL */
} Mode;

extern const Mode CAMPAIGN_MODE;

/* How the last level went. */
typedef struct Outcome {
    LevelRecord run;
    double seconds;
    int deaths;
    bool is_best;
    Words against_ghost;
} Outcome;

/* What has been chosen in the online menu. */
typedef struct Invitation {
    int level;
    Words address, code;
} Invitation;

typedef struct Wipe {
    double part;                  /* it closes from -1 to 0, and opens from 0 to 1 */
    const Screen *screen;         /* to go to while it is closed */
    void (*arrive)(Shell *shell); /* does that instead, if it is not NULL */
    Path level;
} Wipe;

struct Shell {
    App *app;
    Window window;
    Stage stage;
    Audio audio;
    Path user_folder;
    Settings settings;
    Progress progress;
    Campaign campaign;

    const Screen *screen, *settings_came_from;
    double seconds; /* since the screen came */
    int choice;     /* in its menu */
    MenuKeys menu_keys;
    Wipe wipe;
    Words notice; /* a message over every screen */
    double notice_seconds;

    /* The controls screen. */
    BindColumn column;
    double listening_seconds; /* left, in which to press the new control */

    Invitation invitation;
    Status status; /* of the last online game */

    /* Play. */
    const Mode *mode;
    void *mode_state;
    int players;
    Session session;
    Billing billing;
    Race race;
    bool is_race_given; /* by the user; otherwise each level's best run is raced */
    FrameClock clock;
    double frozen_seconds; /* of hit-stop */
    bool is_waiting;       /* no tick runs until a button is pressed */
    Outcome outcome;
    Workbench workbench;
};

/* ---- shell.c ---- */

/* Not yet with a window, so that bad arguments are found first. */
Shell *shell_new(App *app);
bool shell_open(Shell *shell);

/* False if the recording could not be finished. */
bool shell_free(Shell *shell);

/* One frame is these two. The first takes the events. */
void shell_update(Shell *shell, double seconds);
void shell_draw(Shell *shell);

/* Runs frames until the user quits. */
void shell_run(Shell *shell);

void shell_go(Shell *shell, const Screen *screen);

/* Ends the mode before. The shell keeps a copy of the state, which may be NULL. */
void shell_begin_mode(Shell *shell, const Mode *mode, const void *state, size_t size);

void shell_apply_settings(Shell *shell);

/* Prints the app's problems, and shows the first error on the screen for a while. */
void shell_tell(Shell *shell);

/* Whether frames may come slowly, so as not to keep a core busy. */
bool shell_is_at_rest(const Shell *shell);

/* ---- wipe.c ---- */

/* Each closes the curtain, and acts behind it. One that is already closing goes first. */
void shell_wipe_to(Shell *shell, const Screen *screen);
void shell_wipe_to_level(Shell *shell, const char *path);
void shell_wipe_then(Shell *shell, void (*arrive)(Shell *shell));

bool wipe_is_closing(const Shell *shell);
void wipe_move(Shell *shell, double seconds);
void wipe_draw(const Shell *shell);

/* ---- levels.c ---- */

/* The app's, with what the assists and the number of players ask for. */
Tuning shell_tuning(const Shell *shell);

/* If it fails, nothing changes. Once the window is open, shell_show_level must follow. The
 * second takes over a level, or passes on the failure of a NULL. */
bool shell_load_level(Shell *shell, const char *path);
bool shell_start_level(Shell *shell, Level *level);
void shell_show_level(Shell *shell);

/* Brings what the menus say of the level up to date, since its file may have been edited. */
void shell_bill_level(Shell *shell);

/* ---- records.c ---- */

/* What the player has done in a level, with the best time under today's level and tuning. */
LevelRecord shell_record_of(const Shell *shell, const Billing *billing);

/* Saves a run of the level that has just been finished, and its ghost if it is the fastest. Returns
 * whether it is. */
bool shell_keep_record(Shell *shell, LevelRecord run);

/* Opens the level's best run as the race, if it has one and the settings ask for it. */
void shell_race_best_run(Shell *shell);
