/* One run of the program: the game, the command line, the assets and the tuning.
 *
 * Only this folder and those above it print or decide an exit status. Results go to standard
 * output, and everything else to standard error. */
#pragma once

#include "app/game_app.h"
#include "content/level.h"
#include "content/tuning/tuning.h"
#include "core/path.h"
#include "replay/timeline.h"

typedef enum { STATUS_OK = 0, STATUS_CHECK_FAILED = 1, STATUS_BAD_INPUT = 2 } Status;

enum { MAX_COMMAND_OPTIONS = 24 };

typedef struct CliOption {
    const char *name;
    const char *argument; /* its name in the help; NULL for a switch */
    const char *help;
    char letter;
} CliOption;

typedef struct App App;
typedef struct Canvas Canvas;
typedef struct Renderer Renderer;
typedef struct ToolHooks ToolHooks;

typedef struct CliCommand {
    const char *name, *operands, *help;
    int least_operands, most_operands;
    CliOption options[MAX_COMMAND_OPTIONS];
    Status (*run)(App *app);
    bool tolerates_bad_tuning; /* it reports that among its own findings */

    /* Called as soon as the options have been read, before anything else can fail; may be NULL. */
    bool (*begin)(App *app);
} CliCommand;

typedef struct GivenOption {
    const char *name, *value;
} GivenOption;

struct App {
    const GameApp *game_app;
    const Game *game;       /* game_app->game */
    const ToolHooks *tools; /* NULL in a shipped build */

    char **arguments; /* all of them, as they were given; ends with NULL */
    const CliCommand *command;
    char **operands;
    int operand_count;
    GivenOption *given; /* of the command's own, in order */
    int given_count;

    const char *user_folder, *tuning_file; /* from the options; may be NULL */
    char **assignments;                    /* from --set */
    int assignment_count;

    Path assets, tuning_path, shots_path;
    Tuning default_tuning; /* as in the assets */
    TuningDraft tuning;    /* with --tuning and --set on top */
    Problems problems;
};

/* The value of one of the command's own options: NULL if not given, "" for a switch that is. */
const char *app_option(const App *app, const char *name);

/* For one that may be repeated: its nth value, from 0, or NULL. */
const char *app_nth_option(const App *app, const char *name, int nth);

/* Leaves `count` as it is if the option is not given. */
bool app_read_count(App *app, const char *option, int least, int most, int *count);

/* Short enough for the screen; "" if there is none. */
ShortText app_first_error(const App *app);

/* Prints the problems so far, and forgets them. */
void app_report(App *app);

/* Finds the assets and reads the tuning. */
bool app_find_assets(App *app, const char *given);
bool app_read_tuning(App *app);

/* Loads the game's font and sheets, to draw on that canvas. Close it even if this fails. */
bool app_open_renderer(App *app, Renderer *renderer, Canvas *canvas);

/* ---- level_files.c ---- */

/* Looks beside the file `named_in` (in the working folder if that is NULL), then in the assets. */
Path app_find_level(const App *app, const char *name, const char *named_in);

/* The file of this name in assets/levels/. */
Path app_level_in_assets(const App *app, const char *name);
Path app_first_level(const App *app);

/* The way to it from the assets' levels folder. */
Path app_level_name(const App *app, const Level *level);

/* The reverse of app_find_level: the shortest name by which a replay at that path will find the
 * level. */
Path app_level_name_from(const App *app, const Level *level, const char *replay_path);

/* A fresh copy, from its file or its recipe; NULL after an error. */
Level *app_load_again(App *app, const Level *level);

PlaybackSetup app_playback_setup(const App *app);

/* The tape keeps `path`. Free it even if this fails. */
bool app_load_timeline(const App *app, Timeline *timeline, const char *path, Problems *problems);
