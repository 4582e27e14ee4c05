/* Reads what the Tiled editor saves, as XML or JSON, into a Level. docs/levels.md is the manual. */
#pragma once

#include "content/level.h"
#include "core/os.h"

/* NULL after any error. `named_at` is who asked for the file, if anyone did. */
Level *tiled_load(const char *path, Place named_at, Problems *problems);

/* Reads a map, a tileset or a template as far as it can, to be checked: the level comes back even
 * after errors. `root` is "map", "tileset", "template", or NULL for any. NULL if it is no such file
 * at all, or is past a limit. `bytes` are overwritten. */
Level *tiled_salvage(Bytes bytes, const char *path, const char *root, Problems *problems);
