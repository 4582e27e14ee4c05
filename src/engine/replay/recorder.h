/* Writes a replay as it is played, with a checkpoint each second. Only whole lines are flushed, and
 * at least once a second, so a crash or a full disk leaves a file that plays. */
#pragma once

#include <stdio.h>

#include "replay/checks/digest.h"
#include "replay/format/script.h"
#include "sim/world.h"

typedef struct Recorder {
    FILE *file; /* stays the caller's */
    const Game *game;
    int tick, checked_tick;
    Digest so_far;    /* of this level's ticks; see replay/checks/checkpoint.h */
    long whole_bytes; /* the size of the file after its last write that succeeded */
    Input inputs[MAX_PLAYERS];
    int unwritten_ticks; /* ticks that have been run with `inputs` and not yet written */
} Recorder;

/* Starts a recording. `world` must be at its first tick, and have player 1. Keys in which its
 * tuning differs from `usual` become `set` lines. */
Recorder recorder_begin(FILE *file, const World *world, const char *level_name,
                        const Tuning *usual);

/* Carries on recording into a file that holds a replay up to `tick`, ending with a checkpoint. */
Recorder recorder_resume(FILE *file, const World *world, int tick, const Digest *so_far);

/* Records the tick that has just run. If it led to another room, `world` is that room's. */
void recorder_tick(Recorder *recorder, const World *world);

/* Writes all so far, and a checkpoint. Call before the end, and before a command. */
void recorder_check(Recorder *recorder, const World *world);

/* Records a change of level, with any change of players or tuning between the two worlds. */
void recorder_level(Recorder *recorder, const World *old, const World *world,
                    const char *level_name);

/* Call after the tick or the line that led to another room. It writes that room's digest. */
void recorder_room(Recorder *recorder, const World *world);

/* Records that `world` was made from `old` by world_reload. */
void recorder_reload(Recorder *recorder, const World *old, const World *world);

/* Writes a `set` line for each key that differs between the two tunings. */
void recorder_retune(Recorder *recorder, const Tuning *before, const Tuning *after);

#define EXPECT_COMPLETE "expect level.complete == true"

/* Writes any other line, such as EXPECT_COMPLETE. */
void recorder_line(Recorder *recorder, const char *text);
