/* Reads what the Tiled editor saves, as XML or JSON, into a Level. docs/levels.md is the manual. */
#pragma once

#include "config.h"
#include "content/level.h"
#include "core/os.h"

/* The game's Tiled project, in its assets. It has the defaults of the classes, which maps leave
 * out. */
#define TILED_PROJECT_FILE GAME_NAME ".tiled-project"

/* Loads a map. NULL after any error. `named_at` is the line that asked for the file, or
 * NO_LOCATION. */
Level *tiled_load(const char *path, FileLocation named_at, Problems *problems);

/* Reads a map, a tileset or a template as far as it can, to be checked: the level comes back even
 * after errors. `root` is "map", "tileset", "template", or NULL for any. NULL if it is no such file
 * at all, or is past a limit. `bytes` are overwritten. */
Level *tiled_load_lenient(Bytes bytes, const char *path, const char *root, Problems *problems);

/* Whether a map holds rules for Tiled's Automapping, with layers such as "input_ground" and
 * "output_ground", and so is no level. */
bool tiled_is_automapping_rules(const Level *level);

/* ---- Class defaults, which tiled_load applies by itself ---- */

typedef struct TiledClass {
    const char *name;
    Properties defaults;
} TiledClass;

typedef LIST(TiledClass) TiledClasses;

/* The classes of a Tiled project; none after an error. */
TiledClasses tiled_read_classes(Arena *arena, const char *path, Problems *problems);

/* The default properties of the class with this name, or NULL if there is no such class. */
const Properties *tiled_class_defaults(const TiledClasses *classes, const char *name);
