/* The server's memory of where the characters that can be touched were, over the last
 * HISTORY_SECONDS. From it come the poses that a lagging player saw; see sim/seen_poses.h. */
#pragma once

#include "online/protocol/protocol.h"
#include "online/protocol/schema.h"

typedef struct PastPose {
    int generation; /* of the entity that had the index then */
    SeenPose pose;
} PastPose;

typedef LIST(PastPose) PastPoses;

/* A zeroed history is empty. Free its arena when the level ends. */
typedef struct PoseHistory {
    Arena arena;
    PastPoses ticks[TICK_RING / 2];
} PoseHistory;

/* Records where each touchable character is. Call it after each tick. */
void pose_history_observe(PoseHistory *history, const Schema *schema);

/* The poses that were recorded at `tick`, which must be no more than HISTORY_SECONDS ago. */
const PastPoses *pose_history_at(const PoseHistory *history, int tick);
