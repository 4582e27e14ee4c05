/* A whole replay in memory, so that it can be wound to any tick: the input of every tick, and a
 * snapshot every few seconds. To seek is to restore the snapshot before, and run on from there. */
#pragma once

#include "replay/playback.h"
#include "sim/snapshot.h"

/* One level of the replay. */
typedef struct Chapter {
    const char *name, *path; /* as the replay names it, and where it was found */
    const char *recipe;      /* of a level that has no file; else NULL */
    int start, first_tick;   /* when it began, and the first tick that can be shown of it */
    int finish;              /* the level's own tick at which it was completed, or 0 */
    uint64_t seed;
    Digest digest;
    Tuning tuning;
} Chapter;

typedef struct Keyframe {
    int tick, chapter;
    bool is_cut; /* a command came before that tick, so input alone does not lead here */
    Snapshot snapshot;
} Keyframe;

typedef struct TickInputs {
    Input of[MAX_PLAYERS];
    int seen_until; /* how many of the tape's `seen` are for this tick or an earlier one */
} TickInputs;

/* A `seen` line. An online match has these in too many ticks to spend a keyframe on each. */
typedef struct TimelinePose {
    int slot;
    SeenPose pose;
} TimelinePose;

typedef struct Timeline {
    World *world; /* at `tick`, once it has been sought */
    int tick, length;
    int chapter;
    int failed_tick;         /* of the first failed expectation or checkpoint, or -1 */
    bool has_changed_origin; /* it says that it was recorded with another level or tuning */
    LIST(Chapter) chapters;

    PlaybackSetup setup;
    const char *path;
    Level *level;
    Arena arena;
    LIST(TickInputs) inputs; /* that led to each tick */
    LIST(TimelinePose) seen;
    LIST(Keyframe) keyframes;
    size_t snapshot_bytes;
} Timeline;

/* Plays the file through. Failed expectations are reported, but do not make it fail. Free it even
 * if it does. */
bool timeline_load(Timeline *timeline, PlaybackSetup setup, FILE *file, const char *path,
                   Problems *problems);
void timeline_free(Timeline *timeline);

/* Goes to the nearest tick that it has. In another chapter, `world` is a new one; that fails if its
 * level can no longer be read. */
bool timeline_seek(Timeline *timeline, int tick, Problems *problems);

/* The last tick of a chapter. */
int timeline_chapter_end(const Timeline *timeline, int chapter);

int timeline_chapter_at(const Timeline *timeline, int tick);
