/* A checkpoint is a digest of the gameplay state, with a part for each type of entity.
 *
 * It holds only what has changed since the level began, and no entity's number. So a sign that is
 * added to the level, or a type that is added to the game, is no drift until it has an effect.
 *
 * Builds of Chipmunk round differently, which moves loose bodies differently. They all go into the
 * part "loose". Once one of them may have had an effect on anything else, the whole checkpoint is
 * marked as `touched`. */
#pragma once

#include "replay/digest.h"
#include "sim/world.h"

#define LOOSE_PART "loose"

enum { NOT_GAMEPLAY = FIELD_COSMETIC | FIELD_IDENTITY };

typedef struct Checkpoint {
    int tick; /* of the whole replay */
    bool touched;
    Digest state;
} Checkpoint;

Checkpoint checkpoint_take(const World *world, int tick, bool touched);

/* Whether a loose body may have had an effect on anything else in the last tick. */
bool checkpoint_is_touched(const World *world);

void checkpoint_write(const Checkpoint *checkpoint, FILE *file, const char *ending);

/* `text` is what follows the word "checkpoint". */
bool checkpoint_parse(Checkpoint *checkpoint, char *text, Place place, Problems *problems);
