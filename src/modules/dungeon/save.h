/* A wing as bytes, the same on every machine. docs/dungeon.md gives the format. */
#pragma once

#include "core/os.h"
#include "dungeon/wing.h"

#define SAVE_ENDING ".wing"

/* Version 2 adds the players' damage. A wing that has none is written as version 1. */
enum { SAVE_VERSION = 2 };

Bytes save_encode(const Wing *wing, Arena *arena);

/* Free the wing even if this fails. Whether its rooms still exist is found when it is built. */
bool save_decode(Wing *wing, Bytes bytes, FileLocation location, Problems *problems);
bool save_read(Wing *wing, const char *path, Problems *problems);
