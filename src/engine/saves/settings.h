/* The player's settings, and their file. One field table gives the file's keys and the menu. */
#pragma once

#include "core/field.h"
#include "platform/input/bindings.h"
#include "saves/save_file.h"

#define SETTINGS_FILE "settings.ini"
#define SYSTEM_LANGUAGE "auto"

typedef struct Options {
    char language[LANGUAGE_CODE_BYTES]; /* a code such as "fr", or SYSTEM_LANGUAGE */
    int music, sounds;                  /* per cent */
    bool full_screen, shake, flashing, timer, ghost;
    int dead_zone;
    bool rumble;
    int speed;
    _Alignas(double) unsigned char game[GAME_SETTINGS_BYTES]; /* the game's own */
} Options;

typedef struct Settings {
    const Game *game;
    /* The field tables of Options: the engine's, then the game's. Each `meaning` is a row's label
     * in the menu, and a number's `precision` is its step there. */
    Field fields[3];
    Options options;
    Bindings bindings;
    SaveFile file;

    /* The options and bindings as last loaded or saved. Only what differs from these is written. */
    Options saved_options;
    Bindings saved_bindings;
} Settings;

/* The default settings. `game_fields` is the table of the game's own, or NULL. */
Settings settings_default(const Game *game, const Field *game_fields);

/* Reports a game's table of settings that the file or the Options could not hold. */
bool settings_check_fields(const Field *game_fields, Problems *problems);

/* Loads settings.ini from `folder`. A bad line is reported, and costs only its own setting. A file
 * of a newer version is renamed. */
void settings_load(Settings *settings, const char *folder, Problems *problems);

/* Writes only the lines of the settings that this program has changed. So comments stay, and so
 * does what another copy of the game, or a person, has changed meanwhile. */
bool settings_save(Settings *settings, Problems *problems);

/* Reads a settings file: takes every good value, and reports each bad one. Returns false, and takes
 * nothing, if the file as a whole is of no use. */
bool settings_read(Settings *settings, const char *path, Problems *problems);
