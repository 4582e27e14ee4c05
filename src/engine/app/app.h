/* One run of the program: the game, the command line, the assets and the tuning.
 *
 * Only this folder and those above it print or decide an exit status. Results go to standard
 * output, and everything else to standard error. */
#pragma once

#include "app/game_app.h"
#include "content/level.h"
#include "content/tuning/tuning.h"
#include "content/tuning/upgrades.h"
#include "core/path.h"
#include "replay/timeline.h"

typedef enum { STATUS_OK = 0, STATUS_CHECK_FAILED = 1, STATUS_BAD_INPUT = 2 } Status;

enum { MAX_COMMAND_OPTIONS = 24 };

typedef struct CliOption {
    const char *name;
    const char *argument; /* what the help calls its value; NULL for a switch */
    const char *help;
    char letter;
} CliOption;

typedef struct App App;
typedef struct Canvas Canvas;
typedef struct MapLoader MapLoader;
typedef struct OpenWorld OpenWorld;
typedef struct Renderer Renderer;
typedef struct ToolHooks ToolHooks;

typedef struct CliCommand {
    const char *name, *operands, *help;
    int least_operands, most_operands;
    CliOption options[MAX_COMMAND_OPTIONS];
    Status (*run)(App *app);
    bool tolerates_bad_tuning; /* it runs anyway, and reports the tuning's errors itself */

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

    char **arguments; /* the whole command line; ends with NULL */
    const CliCommand *command;
    char **operands;
    int operand_count;
    GivenOption *given; /* the command's own options, in the order given */
    int given_count;

    const char *user_folder, *tuning_file; /* from the options; may be NULL */
    char language[LANGUAGE_CODE_BYTES];    /* from --language; "" if it is not given */
    bool follows_system_language;          /* in a window, unless the player has chosen one */
    char **assignments;                    /* from --set */
    int assignment_count;

    Path assets, tuning_path, shots_path, upgrades_path;
    Upgrades upgrades;
    Tuning default_tuning; /* as in the assets */
    TuningDraft tuning;    /* with --tuning and --set on top */
    OpenWorld *open_world; /* the last world that a level was loaded from; may be NULL */
    Problems problems;
};

/* The value of one of the command's own options: NULL if not given, "" for a switch that is. */
const char *app_option(const App *app, const char *name);

/* The nth value, counting from 0, of an option that may be repeated; NULL if there is none. */
const char *app_nth_option(const App *app, const char *name, int nth);

/* Reads an option as a whole number from `least` to `most`. Leaves `count` as it is if the option
 * is not given. Returns false after reporting a bad value. */
bool app_read_count(App *app, const char *option, int least, int most, int *count);

/* The first error so far, short enough for the screen; "" if there is none. */
ShortText app_first_error(const App *app);

/* Prints the problems so far, and forgets them. */
void app_report(App *app);

/* Sets app->assets to the folder `given`, or searches the usual places if that is NULL. */
bool app_find_assets(App *app, const char *given);
/* Reads the tuning from the assets, and then applies --tuning and --set. */
bool app_read_tuning(App *app);

/* Loads the game's font and sheets, and the language of --language, to draw on `canvas`. Close the
 * renderer even if this fails. */
bool app_open_renderer(App *app, Renderer *renderer, Canvas *canvas);

/* ---- level_files.c ---- */

/* The address (see content/worlds/address.h) of the level with this name. Looks beside the file
 * `named_in` (in the working folder if `named_in` is NULL), then in the assets, and then among
 * the levels of the LDtk project that `named_in` is a part of. */
Path app_find_level(const App *app, const char *name, const char *named_in);

/* The file of this name in assets/levels/. */
Path app_level_in_assets(const App *app, const char *name);
/* The path of the game's first level. */
Path app_first_level(const App *app);
/* The folder for saves and settings: --user-dir, or the system's usual one. "" if there is none. */
Path app_user_folder(const App *app);

/* An address, relative to assets/levels/. */
Path app_address_name(const App *app, const char *address);

/* The same for a level's own address. */
Path app_level_name(const App *app, const Level *level);

/* The reverse of app_find_level: the shortest name by which a replay at `replay_path` will find the
 * level. */
Path app_level_name_from(const App *app, const Level *level, const char *replay_path);

/* Loads a map, a world or a room of one. Returns NULL after an error. */
Level *app_load_level(const App *app, const char *address, Problems *problems);

/* The same for a request whose `name` is an address. */
Level *app_load_address(const App *app, LevelRequest request, Problems *problems);

/* How maps are loaded under a tuning, or under the app's own if that is NULL. */
MapLoader app_map_loader(const App *app, const Tuning *tuning);

/* How a journey loads its rooms. */
RoomSource app_room_source(const App *app);

/* Loads a fresh copy of the level, from its file or its recipe. Returns NULL after an error. */
Level *app_load_again(App *app, const Level *level);

/* What playing a replay needs from the app: the game, the tuning, and ways to load levels. */
PlaybackSetup app_playback_setup(const App *app);

/* Loads a replay for seeking. `path` must outlive the timeline. Free the timeline even if this
 * fails. */
bool app_load_timeline(const App *app, Timeline *timeline, const char *path, Problems *problems);
