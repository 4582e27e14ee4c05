/* All that a game hands to rollick_main. */
#pragma once

#include "core/path.h"
#include "platform/theme.h"
#include "sim/game.h"
#include "sim/measurement.h"

typedef struct MenuStyle MenuStyle;
typedef struct Module Module;
typedef struct Screen Screen;
typedef struct Shell Shell;

typedef struct LevelChoice {
    ShortText title;
    Path path;
} LevelChoice;

/* The first five members are required. The others may be left out. */
typedef struct GameApp {
    const Game *game; /* the simulation: entity types, buttons and tuning */
    const Theme *theme;
    const Screen *first_screen;   /* always at the bottom of the screen stack */
    const Screen *level_screen;   /* is pushed to play a level that has just been started */
    const Module *const *modules; /* ends with NULL */

    /* State that lasts as long as the window; see shell_game_state. `open` is called before the
     * first screen is entered, and must not draw. */
    size_t state_size;
    void (*open)(Shell *shell);
    void (*close)(Shell *shell);

    /* The game's own rows in the settings menu and in settings.ini; see shell_game_settings. A
     * row's name is "section.key", its `meaning` is its label, and a number's `precision` is its
     * step. The struct may have up to GAME_SETTINGS_BYTES. */
    const Field *settings;

    /* Changes the tuning that levels are played with, for those settings and for the number of
     * players on this screen. A run under a changed tuning sets no best time. */
    void (*adapt_tuning)(Tuning *tuning, const void *settings, int players);

    /* Names for LevelRecord.counts, which are their keys in progress.json. Ends with NULL. */
    const char *const *record_counts;

    /* For modules that let the player pick a level: gives the unlocked level with this index,
     * counting from 0, or returns false if there are no more. */
    bool (*unlocked_level)(const Shell *shell, int index, LevelChoice *choice);

    /* Called when the last level is won in a mode that a module runs, such as online play. The
     * screen stack has already been popped to `first_screen`. */
    void (*game_won)(Shell *shell, const char *level_path);

    /* The sheets that the screens draw, so that `check` can report a missing one. Ends with
     * NULL. */
    const char *const *sheets;
    /* The map properties that name another level, which `check` looks for. Ends with NULL. */
    const char *const *level_links;
    /* Called by `check` for each level, to report problems that only the game knows about. */
    void (*check_level)(const Level *level, Problems *problems);

    /* For the `measure` command: the table of moves, the table of ledges and gaps, and the speed
     * curves. A game without `measure_moves` does not have the command. */
    Measurements (*measure_moves)(const Tuning *tuning);
    Reaches (*measure_reach)(const Tuning *tuning, Arena *arena);
    SpeedCurves (*measure_curves)(const Tuning *tuning, Arena *arena);

    /* How the menus look. The last style has no `screens`. If NULL, each menu is a plain panel. */
    const MenuStyle *menu_styles;
} GameApp;
