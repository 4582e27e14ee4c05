/* A checkpoint is a digest of the gameplay state, with a part for each type of entity and one for
 * all loose bodies. It is a running hash: every tick since the level began has gone into it, so a
 * change that begins and ends between two checkpoints is still a drift.
 *
 * It holds only what has changed since the level began, and no entity's number. So a sign that is
 * added to the level, or a type that is added to the game, is no drift until it has an effect. */
#pragma once

#include "replay/checks/digest.h"
#include "sim/world.h"

enum { NOT_GAMEPLAY = FIELD_COSMETIC | FIELD_IDENTITY };

typedef struct ReplayCheckpoint {
    int tick;        /* of the whole replay */
    bool is_running; /* if not, it covers only that one tick, as release 0.1 wrote it */
    Digest state;
} ReplayCheckpoint;

/* Mixes the tick that has just run into `so_far`, which is zeroed at the start of each level. */
void checkpoint_note_tick(Digest *so_far, const World *world);

/* Makes the checkpoint for this tick. With NULL for `so_far`, it covers only the present state. */
ReplayCheckpoint checkpoint_take(const World *world, int tick, const Digest *so_far);

/* Writes a `checkpoint` line. `ending` is the file's line ending. */
void checkpoint_write(const ReplayCheckpoint *checkpoint, FILE *file, const char *ending);

/* Parses the text that follows the word "checkpoint". */
bool checkpoint_parse(ReplayCheckpoint *checkpoint, char *text, FileLocation location,
                      Problems *problems);
