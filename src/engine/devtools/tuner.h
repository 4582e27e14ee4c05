/* Edits the tuning in the running game: a list of every key, from the field tables. */
#pragma once

#include "platform/rendering/renderer.h"

/* Zeroed, it is closed. */
typedef struct Tuner {
    bool is_open;
    int row;
} Tuner;

/* What the tuner calls the place of the values that it has set and not saved. */
#define TUNER_LOCATION "the tuner"

typedef enum { TUNER_IGNORED, TUNER_MOVED, TUNER_CHANGED, TUNER_SAVE } TunerAnswer;

/* A change that would break a rule of the tuning is reported, and not made. */
TunerAnswer tuner_press(Tuner *tuner, TuningDraft *draft, const SDL_Keysym *key,
                        Problems *problems);

/* Shows the values of `in_use`, which is the draft with what the assists change. */
void tuner_draw(const Tuner *tuner, const TuningDraft *draft, const Tuning *in_use,
                const Renderer *renderer);

/* `fresh` has just been read from the files, which last time gave `as_read`. Makes the unsaved
 * edits of `edited` in it again, except where the file's own value has changed, which is the later
 * edit.
 */
void tuner_keep_edits(TuningDraft *fresh, const TuningDraft *edited, const Tuning *as_read,
                      Problems *problems);

bool tuner_has_changed(const TuningDraft *draft, const FieldLeaf *leaf);
