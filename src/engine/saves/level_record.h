/* What the player has achieved in one level. */
#pragma once

#include "core/text.h"

enum { MAX_RECORD_COUNTS = 8 };

/* A hash of a level and a tuning. A time means something only under the ones that it was set under.
 */
typedef uint64_t RulesHash;

/* Zeroed, the level has not been finished. */
typedef struct LevelRecord {
    bool is_finished;
    double seconds;                /* the best time; 0 for none */
    int counts[MAX_RECORD_COUNTS]; /* the most in one run; GameApp.record_counts names them */
    RulesHash rules;               /* that the time was set under; the engine fills it in */
} LevelRecord;

/* Which level a record belongs to. */
typedef struct LevelId {
    ShortText name; /* its path from assets/levels/ */
    uint64_t hash;  /* of everything in it that matters to play */
} LevelId;
