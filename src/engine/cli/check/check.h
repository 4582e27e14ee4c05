/* The parts of the `check` command. Each reports to the app's problems. */
#pragma once

#include "app/module.h"
#include "core/os.h"

typedef enum {
    FILE_OTHER,
    FILE_TILED,
    FILE_FIRST_LEVEL,
    FILE_TILED_PROJECT,
    FILE_SHEET,
    FILE_PICTURE,
    FILE_SOUND,
    FILE_MUSIC,
    FILE_TUNING,
    FILE_REPLAY,
    FILE_CUES,
    FILE_SETTINGS,
    FILE_PROGRESS,
    FILE_OF_A_MODULE,
    FILE_ASK_ITS_CONTENT
} FileKind;

/* ---- assets.c: what the game needs in its assets folder ---- */

typedef struct NeededFile {
    const char *name; /* inside the assets */
    FileKind kind;
} NeededFile;

typedef LIST(NeededFile) NeededFiles;

/* The files that the game loads by a name in its code, and cannot do without. */
NeededFiles check_list_needed_files(const App *app, Arena *arena);

/* Whether a folder is laid out as a game's assets are, even with a file missing. */
bool check_looks_like_assets(const char *folder);

/* Reports FOLDER/NAME.ENDING if it is not in the assets, unless the name is empty. */
void check_asset_exists(App *app, const char *folder, const char *name, const char *ending,
                        FileLocation named_at);

/* ---- level.c ---- */

/* Checks a map, tileset or template. With `is_first_level`, the file must be a playable level.
 * Returns how many of the errors were found by playing the level, rather than by reading the
 * file. */
int check_tiled(App *app, Bytes bytes, const char *path, bool is_first_level);

/* ---- spawns.c ---- */

/* Puts an idle player at each start and checkpoint, and reports those that hurt or kill the player.
 * Returns how many kill. With `is_room`, the map is only part of a level, so falling out of its
 * bottom is no error. */
int check_spawns(App *app, const Level *level, bool is_room);
