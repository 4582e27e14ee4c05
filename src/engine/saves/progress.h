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

/* The RulesHash of a time saved by release 0.1, which stored no hash. */
enum { UNKNOWN_RULES = 0 };

typedef struct Progress {
    json_t *root; /* kept whole, so that levels which this game lacks are not lost */
    SaveFile file;
    const char *const *count_names; /* see GameApp.record_counts; may be NULL */
} Progress;

/* Loads the progress from `folder`. Starts afresh if the file is missing or bad. */
Progress progress_load(const char *folder, const char *const *count_names, Problems *problems);
/* Frees the progress, without saving it. */
void progress_free(Progress *progress);

/* Merges in what another running copy of the game has saved meanwhile. */
void progress_refresh(Progress *progress, Problems *problems);

/* Calls progress_refresh, and writes the file. Hold save_file_lock, so that no other copy of the
 * game saves in between. */
bool progress_save(Progress *progress, Problems *problems);

/* Parses and checks a progress file. Returns NULL after an error. */
json_t *progress_read(const char *path, const char *const *count_names, Problems *problems);

/* The level's record, with its best time under `rules`. Failing that, the record has the time whose
 * rules are unknown, or no time. */
LevelRecord progress_of(const Progress *progress, const char *level, RulesHash rules);

/* The level's record, with its best time under the rules of the first time that was ever saved for
 * it. */
LevelRecord progress_first(const Progress *progress, const char *level);

/* Adds a finished run. The level's record keeps the better time, and the higher of each count. */
void progress_add(Progress *progress, const char *level, LevelRecord run);

/* Assigns `rules` to the level's time that was saved with UNKNOWN_RULES. */
void progress_identify(Progress *progress, const char *level, RulesHash rules);

/* The hash as 16 hexadecimal digits, as in progress.json and in the names of best runs. */
ShortText rules_text(RulesHash rules);
