/* Detects drift: a replay that no longer plays as it did when it was recorded. It compares the
 * playback with the checkpoints in the file, and explains the first that differs. */
#pragma once

#include "replay/checks/checkpoint.h"
#include "replay/checks/origin.h"
#include "replay/format/script.h"

/* Zeroed, it is ready to use. */
typedef struct Drift {
    bool has_drifted;
    int held;      /* how many checkpoints have matched */
    int good_tick; /* the tick of the last one that matched */
    Digest so_far; /* of this level's ticks; see replay/checks/checkpoint.h */

    Origin origin;
    bool has_explained;
} Drift;

/* Takes in a `tuning` or `digest` line. Other generated lines say nothing about a drift. */
bool drift_read(Drift *drift, const ScriptLine *line, FileLocation location, Problems *problems);

/* Compares one checkpoint. Returns false, with an error, at the first that differs, and ignores all
 * later ones. */
bool drift_check(Drift *drift, const ReplayCheckpoint *recorded, const World *world, int tick,
                 FileLocation location, Problems *problems);

/* After a failed expectation: says what has changed since the recording, unless that has been said.
 */
void drift_explain(Drift *drift, const World *world, FileLocation location, Problems *problems);
