/* A whole replay in memory, so that it can be wound to any tick: the input of every tick, and a
 * snapshot every few seconds. To seek is to restore the snapshot before, and run on from there. */
#pragma once

#include "replay/playback.h"
#include "sim/snapshot.h"

/* One level of the replay, or one visit to a room. */
typedef struct Chapter {
    const char *name, *address; /* as the replay names it, and where it was found */
    const char *recipe;         /* of a level that has no file; else NULL */
    int start, first_tick;      /* when it began, and the first tick that can be shown of it */
    int finish;                 /* the level's own tick at which it was completed, or 0 */
    bool is_room;         /* it goes on from the chapter before, with its `start` and `finish` */
    int world_tick;       /* the tick that its world is made at */
    LastingState lasting; /* the state that its world is made from */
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
    int seen_until; /* how many of Timeline.seen are for this tick or an earlier one */
} TickInputs;

/* A `seen` line. An online match has these in too many ticks to spend a keyframe on each. */
typedef struct TimelinePose {
    int slot;
    SeenPose pose;
} TimelinePose;

typedef struct Timeline {
    World *world; /* the state at `tick`, after timeline_seek */
    int tick, length;
    int chapter;
    int failed_tick;         /* of the first failed expectation or checkpoint, or -1 */
    bool has_changed_origin; /* the replay was recorded with another level or tuning */
    LIST(Chapter) chapters;

    PlaybackSetup setup;
    const char *path;
    Level *level;
    Arena arena;
    LIST(TickInputs) inputs; /* for each tick, the inputs that led to it */
    LIST(TimelinePose) seen;
    LIST(Keyframe) keyframes;
    size_t snapshot_bytes;
} Timeline;

/* Plays a replay through and keeps it. Failed expectations are reported, but do not make this fail.
 * Call timeline_free even if it does fail. */
bool timeline_load(Timeline *timeline, PlaybackSetup setup, FILE *file, const char *path,
                   Problems *problems);

/* Frees a timeline, with its world and level. */
void timeline_free(Timeline *timeline);

/* Goes to `tick`, or the nearest tick that the replay has. In another chapter `world` is a new one,
 * and the call fails if that level can no longer be read. */
bool timeline_seek(Timeline *timeline, int tick, Problems *problems);

/* The last tick of a chapter. */
int timeline_chapter_end(const Timeline *timeline, int chapter);

/* The index of the chapter that holds a tick. */
int timeline_chapter_at(const Timeline *timeline, int tick);
