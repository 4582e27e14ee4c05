/* The file format of a saved wing, which is the same on every machine. docs/dungeon.md lists its
 * bytes. */
#pragma once

#include "core/os.h"
#include "dungeon/layout/wing.h"

#define SAVE_ENDING ".wing"

/* Version 2 adds the rooms' variants, and the run. */
enum { SAVE_VERSION = 2 };

/* Returns the bytes of a wing's save, allocated in `arena`. */
Bytes save_encode(const Wing *wing, Arena *arena);

/* Reads a wing from the bytes of a save. Call wing_free even if this fails. Whether its rooms still
 * exist is not checked until its level is built. */
bool save_decode(Wing *wing, Bytes bytes, FileLocation location, Problems *problems);

/* Like save_decode, but reads the bytes from a file. */
bool save_read(Wing *wing, const char *path, Problems *problems);
