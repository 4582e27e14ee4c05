/* What the player has done in each level, and its file.
 *
 * A time means something only under the rules that it was set under: the level's shapes and
 * objects, and the tuning. So a level has a best time for each set of rules that it has been
 * finished under, and an experiment with either never replaces the time of the real game. */
#pragma once

#include <jansson.h>

#include "saves/level_record.h"
#include "saves/save_file.h"

#define PROGRESS_FILE "progress.json"

/* Of a time that was stored by 0.1, which did not say. */
enum { UNKNOWN_RULES = 0 };

typedef struct Progress {
    json_t *root; /* kept whole, so that levels which this game lacks are not lost */
    SaveFile file;
    const char *const *count_names; /* see GameApp.record_counts; may be NULL */
} Progress;

/* Starts afresh if the file is missing or bad. */
Progress progress_load(const char *folder, const char *const *count_names, Problems *problems);
void progress_free(Progress *progress);

/* Takes in what another copy of the game has saved meanwhile. */
void progress_refresh(Progress *progress, Problems *problems);

/* Refreshes it first. Hold the lock of its file, so that no other copy saves in between. */
bool progress_save(Progress *progress, Problems *problems);

/* NULL after an error. */
json_t *progress_read(const char *path, const char *const *count_names, Problems *problems);

/* With the time under those rules, or else a time whose rules are unknown, or else none. */
LevelRecord progress_of(const Progress *progress, const char *level, RulesHash rules);

/* With the time under the first rules that the level got a time under. */
LevelRecord progress_first(const Progress *progress, const char *level);

/* Keeps the better of the old and the new, in each respect. */
void progress_add(Progress *progress, const char *level, LevelRecord run);

/* Says which rules the level's time of unknown rules was set under. */
void progress_identify(Progress *progress, const char *level, RulesHash rules);

ShortText rules_text(RulesHash rules);
