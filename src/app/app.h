/* What the commands share. This folder is the only one that prints or decides an exit status.
 * Results go to standard output, and everything else to standard error. */
#pragma once

#include "content/level.h"
#include "content/tuning.h"
#include "core/path.h"
#include "replay/tape.h"

typedef enum { STATUS_OK = 0, STATUS_CHECK_FAILED = 1, STATUS_BAD_INPUT = 2 } Status;

enum { MAX_COMMAND_OPTIONS = 12 };

typedef struct Option {
    const char *name;
    const char *argument; /* its name in the help; NULL for a switch */
    const char *help;
    char letter;
} Option;

typedef struct App App;

typedef struct Subcommand {
    const char *name, *operands, *help;
    int least_operands, most_operands;
    Option options[MAX_COMMAND_OPTIONS];
    Status (*run)(App *app);
    bool tolerates_bad_tuning; /* it reports that among its own findings */

    /* Called as soon as the options have been read, before anything else can fail; may be NULL. */
    bool (*begin)(App *app);
} Subcommand;

extern const Subcommand PLAY_COMMAND, REPLAY_COMMAND, MEASURE_COMMAND, CHECK_COMMAND,
    RENDER_COMMAND, SOLVE_COMMAND, GENERATE_COMMAND, HOST_COMMAND, SERVE_COMMAND, JOIN_COMMAND,
    TILED_PROJECT_COMMAND;

typedef struct GivenOption {
    const char *name, *value;
} GivenOption;

struct App {
    const Subcommand *command;
    char **operands;
    int operand_count;
    GivenOption *given; /* of the command's own, in order */
    int given_count;

    const char *user_folder, *tuning_file; /* from the options; may be NULL */
    char **assignments;                    /* from --set */
    int assignment_count;

    Path assets, usual_tuning_path, shots_path;
    Tuning usual_tuning; /* as in the assets */
    TuningDraft tuning;  /* with --tuning and --set on top */
    Problems problems;
};

/* The value of one of the command's own options: NULL if not given, "" for a switch that is. */
const char *app_option(const App *app, const char *name);

/* For one that may be repeated: its nth value, from 0, or NULL. */
const char *app_nth_option(const App *app, const char *name, int nth);

/* Leaves `count` as it is if the option is not given. */
bool app_read_count(App *app, const char *option, int least, int most, int *count);

/* Short enough for the screen; "" if there is none. */
Words app_first_error(const App *app);

/* Prints the problems so far, and forgets them. */
void app_report(App *app);

/* Finds the assets and reads the tuning. */
bool app_find_assets(App *app, const char *given);
bool app_read_tuning(App *app);

/* ---- level_files.c ---- */

/* Looks beside the file `named_in` (in the working folder if that is NULL), then in the assets. */
Path app_find_level(const App *app, const char *name, const char *named_in);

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
bool app_load_tape(const App *app, Tape *tape, const char *path, Problems *problems);
