/* Edits the tuning in the running game: a list of every key, from the field tables. */
#pragma once

#include "platform/stage.h"

/* Zeroed, it is closed. */
typedef struct Tuner {
    bool is_open;
    int row;
} Tuner;

/* What the tuner calls the place of the values that it has set and not saved. */
#define TUNER_PLACE "the tuner"

typedef enum { TUNER_IGNORED, TUNER_MOVED, TUNER_CHANGED, TUNER_SAVE } TunerAnswer;

/* A change that would break a rule of the tuning is reported, and not made. */
TunerAnswer tuner_press(Tuner *tuner, TuningDraft *draft, const SDL_Keysym *key,
                        Problems *problems);

void tuner_draw(const Tuner *tuner, const TuningDraft *draft, const Stage *stage);

bool tuner_has_changed(const TuningDraft *draft, const Leaf *leaf);
