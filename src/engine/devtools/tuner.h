/* Edits the tuning in the running game: a list of every key, from the field tables. */
#pragma once

#include "platform/rendering/renderer.h"

/* A zeroed Tuner is closed. */
typedef struct Tuner {
    bool is_open;
    int row;
} Tuner;

/* Stands in for a file name in the origin of a value that the tuner has set and not saved. */
#define TUNER_LOCATION "the tuner"

typedef enum { TUNER_IGNORED, TUNER_MOVED, TUNER_CHANGED, TUNER_SAVE } TunerAnswer;

/* Handles a key press. A change that would break a rule of the tuning is reported, and not made. */
TunerAnswer tuner_press(Tuner *tuner, TuningDraft *draft, const SDL_Keysym *key,
                        Problems *problems);

/* Draws the tuner with the values of `in_use`: the draft, as adapted for the player's settings. */
void tuner_draw(const Tuner *tuner, const TuningDraft *draft, const Tuning *in_use,
                const Renderer *renderer);

/* Copies the unsaved edits in `edited` to `fresh`, which has just been read from the files.
 * `as_read` is what the files held before. A key that has since changed in its file keeps the
 * file's value, because that is the later edit. */
void tuner_keep_edits(TuningDraft *fresh, const TuningDraft *edited, const Tuning *as_read,
                      Problems *problems);

/* Whether this key has an unsaved edit from the tuner. */
bool tuner_has_changed(const TuningDraft *draft, const FieldLeaf *leaf);
