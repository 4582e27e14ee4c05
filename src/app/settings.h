/* The player's settings, and their file. One field table gives the file's keys and the menu. */
#pragma once

#include "app/store.h"
#include "core/field.h"
#include "platform/bindings.h"

#define SETTINGS_FILE "settings.ini"

typedef struct Options {
    int music, sounds; /* per cent */
    bool full_screen, shake, flashing, timer, ghost;
    int dead_zone;
    bool rumble;
    int speed;
    bool invulnerable;
} Options;

/* Each `meaning` is its label. A number's `precision` is its step in the menu. */
extern const Field OPTION_FIELDS[];

typedef struct Settings {
    Options options;
    Bindings bindings;
    Stored file;

    /* As they were last loaded or saved. Only what differs from these is written. */
    Options saved_options;
    Bindings saved_bindings;
} Settings;

/* A bad line is reported, and costs only its own setting. A file of a newer version is kept aside.
 */
Settings settings_load(const char *folder, Problems *problems);

/* Changes only the lines of the settings that were changed here. So comments stay, and so does what
 * another copy of the game, or a person, has changed meanwhile. */
bool settings_save(Settings *settings, Problems *problems);

/* Takes every good value, and reports each bad one. Returns false, and takes nothing, if the file
 * as a whole is of no use. */
bool settings_read(Settings *settings, const char *path, Problems *problems);
