/* What is seen, heard and felt at each event: assets/effects.ini. docs/effects.md is the manual. */
#pragma once

#include "content/tuning/tuning.h"

#define CUES_FILE "effects.ini"

typedef struct Cue {
    char sound[32], sprite[32];
    bool at_feet, flash;
    double squash, trail, shake, hit_stop, rumble;
} Cue;

/* Zeroed, it has none. */
typedef struct Cues {
    Tuning sections;
} Cues;

extern const KindRules CUE_KINDS;

/* After an error, the cues stay as they were. */
bool cues_read(Cues *cues, const char *path, Problems *problems);

/* An event with no section gets a cue that does nothing. */
const Cue *cues_find(const Cues *cues, const char *event);

static inline const Cue *cues_at(const Cues *cues, int index) {
    return (const Cue *)(const void *)cues->sections.kinds[index].bytes;
}
