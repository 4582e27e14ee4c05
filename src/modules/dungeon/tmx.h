/* Writes a level that was put together in memory as an infinite Tiled map. */
#pragma once

#include <stdio.h>

#include "content/level.h"

/* Tilesets and pictures are named by the way to them from `path`, where the file is. The layers are
 * CSV, so that the bytes do not depend on a compressor's version. */
void tmx_write(const Level *level, FILE *file, const char *path);
