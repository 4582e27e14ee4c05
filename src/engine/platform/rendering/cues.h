/* A cue is the sound, sprite, shake and rumble that one event sets off. Cues are read from
 * assets/effects.ini, and docs/effects.md is the manual. */
#pragma once

#include "content/tuning/tuning.h"

#define CUES_FILE "effects.ini"
#define NO_MUSIC "none" /* as a cue's `music` */

/* One [event.NAME] section. */
typedef struct Cue {
    char sound[32], music[32], sprite[32];
    bool at_feet, flash, loop;
    int pitch_climb;
    double pitch_spread, weak_pitch, weak_volume;
    double squash, trail, shake, hit_stop, rumble;
} Cue;

/* Every section of the file. A zeroed Cues has none. */
typedef struct Cues {
    int count;
    char names[MAX_CUES][KIND_NAME_BYTES]; /* of the events */
    Cue items[MAX_CUES];
} Cues;

extern const KindRules CUE_KINDS;

/* Reads the file. After an error it returns false, and the cues stay as they were. */
bool cues_read(Cues *cues, const char *path, Problems *problems);

/* The cue of the event with this name. An event with no section gets a cue that does nothing. */
const Cue *cues_find(const Cues *cues, const char *event);

/* The cue with this index, from 0 to cues->count - 1, in the order of the file. */
static inline const Cue *cues_at(const Cues *cues, int index) { return &cues->items[index]; }
