/* What the player has done in each level, and its file.
 *
 * A time means something only under the rules that it was set under: the level's shapes and
 * objects, and the tuning. So a level has a best time for each set of rules that it has been
 * finished under, and an experiment with either never replaces the time of the real game. */
#pragma once

#include <jansson.h>

#include "app/store.h"
#include "core/text.h"

#define PROGRESS_FILE "progress.json"

/* A hash of a level and a tuning. */
typedef uint64_t Rules;

/* Of a time that was stored by 0.1, which did not say. */
enum { UNKNOWN_RULES = 0 };

/* Zeroed, the level has not been finished. */
typedef struct LevelRecord {
    bool is_finished;
    double seconds;  /* the best time; 0 for none */
    int coins, gems; /* the most in one run */
    Rules rules;     /* that the time was set under */
} LevelRecord;

typedef struct Progress {
    json_t *root; /* kept whole, so that levels which this game lacks are not lost */
    Stored file;
} Progress;

/* Starts afresh if the file is missing or bad. */
Progress progress_load(const char *folder, Problems *problems);
void progress_free(Progress *progress);

/* Takes in what another copy of the game has saved meanwhile. */
void progress_refresh(Progress *progress, Problems *problems);

/* Refreshes it first. Hold the lock of its file, so that no other copy saves in between. */
bool progress_save(Progress *progress, Problems *problems);

/* NULL after an error. */
json_t *progress_read(const char *path, Problems *problems);

/* With the time under those rules, or else a time whose rules are unknown, or else none. */
LevelRecord progress_of(const Progress *progress, const char *level, Rules rules);

/* With the time under the first rules that the level got a time under. */
LevelRecord progress_first(const Progress *progress, const char *level);

/* Keeps the better of the old and the new, in each respect. */
void progress_add(Progress *progress, const char *level, LevelRecord run);

/* Says which rules the level's time of unknown rules was set under. */
void progress_identify(Progress *progress, const char *level, Rules rules);

Words rules_text(Rules rules);
