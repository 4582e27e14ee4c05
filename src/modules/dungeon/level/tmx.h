/* Writes a level that was put together in memory as an infinite Tiled map. */
#pragma once

#include <stdio.h>

#include "content/level.h"

/* Writes `level` to `file`. `path` is where the file will be, since tilesets and pictures are named
 * relative to it. Layers are CSV, so that the bytes do not depend on a compressor's version. */
void tmx_write(const Level *level, FILE *file, const char *path);
