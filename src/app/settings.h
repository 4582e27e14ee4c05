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
} Settings;

/* Gives the defaults if the file is missing or bad. */
Settings settings_load(const char *folder, Problems *problems);
bool settings_save(Settings *settings, Problems *problems);

/* After an error they are left as they were. */
bool settings_read(Settings *settings, const char *path, Problems *problems);
