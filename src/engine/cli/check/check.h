/* The parts of the `check` command. Each reports to the app's problems. */
#pragma once

#include "app/module.h"
#include "core/os.h"
#include "sim/journey/room_list.h"

typedef enum {
    FILE_OTHER,
    FILE_TILED,
    FILE_FIRST_LEVEL,
    FILE_WORLD,
    FILE_LDTK_LEVEL,
    FILE_DIALOGUE,
    FILE_TILED_PROJECT,
    FILE_SHEET,
    FILE_PICTURE,
    FILE_SOUND,
    FILE_MUSIC,
    FILE_TUNING,
    FILE_REPLAY,
    FILE_UPGRADES,
    FILE_CUES,
    FILE_TRANSLATION,
    FILE_OUTLINE_FONT,
    FILE_SETTINGS,
    FILE_PROGRESS,
    FILE_SAVED_GAME,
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

/* Reports a sheet that is not in the assets, unless the name is empty. */
void check_sheet_exists(App *app, const char *name, FileLocation named_at);

/* ---- rooms.c: how maps are joined ---- */

/* Which maps of a folder are rooms, and so need no start or exit of their own. It is worked out
 * when it is first asked. Zeroed, it is ready to use. */
typedef struct RoomIndex {
    const char *named_folder; /* the folder that is being checked, or NULL for a single file */
    Path folder;              /* that the rest is for */
    RoomWalk walk;            /* has seen all that a start leads to */
    HashMap world_of;         /* by the hash of a map's real path: an index of `worlds`, plus 1 */
    FileNames worlds;
    bool has_rooms;
} RoomIndex;

typedef struct RoomRole {
    const char *world; /* that lists the map, or NULL */
    bool is_led_to, is_among_rooms;
} RoomRole;

RoomRole room_index_find(RoomIndex *index, const App *app, const char *path);
void room_index_free(RoomIndex *index);

/* Reports each passage that leads nowhere. */
void check_passages(App *app, const Level *level);

/* Warns if no room that can be reached from this one has an exit. It can check their passages too.
 */
void check_rooms_beyond(App *app, const char *address, bool checks_passages);

/* Checks a Tiled world or an LDtk project, but not what is in its maps. Returns their paths, and
 * those of the other rooms that they lead to. */
FileNames check_world(App *app, const char *path, Arena *arena);

/* ---- level.c ---- */

/* Checks a map, tileset or template. With `is_first_level`, the file must be a playable level.
 * Returns how many of the errors were found by playing the level, rather than by reading the
 * file. */
int check_tiled(App *app, Bytes bytes, const char *path, bool is_first_level, RoomIndex *rooms);

/* The same for one level of an LDtk project. */
int check_ldtk_level(App *app, const char *address);

/* ---- advice.c ---- */

/* If play cannot begin in this level, says what it lacks, and which settings may mend that. */
void check_advise(App *app, const Level *level);

/* Says how to leave out the classes of another game's level whose objects have had errors. */
void check_advise_on_errors(App *app, const Level *level);

/* ---- texts.c ---- */

/* Warns of the letters that the font lacks, in the texts that players read in a file (see
 * shown_texts_of_file). `level` is the file's map if that has been read already, or else NULL. */
void check_texts(App *app, const char *path, const Level *level);

/* Checks a .po file, the font that it names, and that its letters can be drawn. */
void check_translation(App *app, const char *path);

/* Checks that a TrueType or OpenType font can be read. */
void check_outline_font(App *app, const char *path);

/* ---- spawns.c ---- */

/* Puts an idle player at each start and checkpoint, and reports those that hurt or kill the player.
 * Returns how many kill. With `is_room`, the map is only part of a level, so falling out of its
 * bottom is no error. */
int check_spawns(App *app, const Level *level, bool is_room);
