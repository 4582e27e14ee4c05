/* What the player has achieved in one level. */
#pragma once

#include "core/text.h"

enum { MAX_RECORD_COUNTS = 8 };

/* A hash of the "rules": a level and a tuning. Only times with the same hash can be compared. */
typedef uint64_t RulesHash;

/* A zeroed record is for a level that has not been finished. */
typedef struct LevelRecord {
    bool is_finished;
    double seconds;                /* the best time; 0 for none */
    int counts[MAX_RECORD_COUNTS]; /* the most in one run; GameApp.record_counts names them */
    RulesHash rules; /* the rules that the time was set under; the engine fills this in */
} LevelRecord;

/* Which level a record belongs to. */
typedef struct LevelId {
    ShortText name; /* its path from assets/levels/ */
    uint64_t hash;  /* a hash of everything in the level that matters to play */
} LevelId;
