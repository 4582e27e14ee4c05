/* Writes a replay as it is played. Whole lines are flushed at least once a second, so a crash
 * leaves a file that plays. */
#pragma once

#include <stdio.h>

#include "replay/script.h"

typedef struct Recorder {
    FILE *file;
    const Game *game;
    int tick_rate;
    Input inputs[MAX_PLAYERS];
    int ticks; /* with those inputs, not written yet */
} Recorder;

/* The file stays the caller's. Keys in which `tuning` differs from `usual` become `set` lines. */
Recorder recorder_begin(FILE *file, const Game *game, const Tuning *tuning, const Tuning *usual);

void recorder_level(Recorder *recorder, const char *name);
void recorder_tick(Recorder *recorder, const Input inputs[MAX_PLAYERS]);

/* Any other line, such as "expect level.complete == true". */
void recorder_line(Recorder *recorder, const char *text);

void recorder_flush(Recorder *recorder);
