/* A saved game: one JSON file for each slot, in the user's folder. docs/saves.md has the format. */
#pragma once

#include "core/text.h"
#include "saves/save_file.h"
#include "sim/journey/lasting_state.h"

enum { SAVE_SLOTS = 3 };

typedef struct SavedGame {
    /* The addresses in these two are relative to assets/levels/. */
    LastingState state;
    LastingState began;   /* as the level that it is part of began, for Play again */
    ShortText title;      /* of the room */
    double seconds;       /* played so far */
    double level_seconds; /* the part of that which was played in this level */
    double time;          /* when it was saved, in seconds since 1970 */
} SavedGame;

/* The name of a slot's file, counting slots from 0. */
ShortText saved_game_name(int slot);

/* Whether a file has such a name. */
bool saved_game_is_named(const char *path);

/* Reads a file. Returns false after an error. Free `game` either way. */
bool saved_game_read(SavedGame *game, const char *path, Problems *problems);

/* Parses a file's bytes likewise. */
bool saved_game_parse(SavedGame *game, Bytes bytes, const char *path, Problems *problems);

void saved_game_free(SavedGame *game);

/* Replaces the file in one step. Returns whether it was written. */
bool saved_game_write(const SavedGame *game, SaveFile *file, Problems *problems);
