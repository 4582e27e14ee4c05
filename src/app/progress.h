/* What the player has done in each level, and its file. */
#pragma once

#include <jansson.h>

#include "app/store.h"

#define PROGRESS_FILE "progress.json"

/* Zeroed, the level has not been finished. */
typedef struct LevelRecord {
    bool is_finished;
    double seconds;  /* the best time; 0 for none */
    int coins, gems; /* the most in one run */
} LevelRecord;

typedef struct Progress {
    json_t *root; /* kept whole, so that levels which this game lacks are not lost */
    Stored file;
} Progress;

/* Starts afresh if the file is missing or bad. */
Progress progress_load(const char *folder, Problems *problems);
bool progress_save(Progress *progress, Problems *problems);
void progress_free(Progress *progress);

/* NULL after an error. */
json_t *progress_read(const char *path, Problems *problems);

LevelRecord progress_of(const Progress *progress, const char *level);

/* Keeps the better of the old and the new, in each respect. */
void progress_add(Progress *progress, const char *level, LevelRecord run);
