/* What a recording was made with: the tuning, and a digest of the level. Neither changes how the
 * recording plays. They are kept to explain a drift. */
#pragma once

#include "replay/checks/digest.h"
#include "sim/world.h"

typedef struct OldValue {
    const char *key;
    char text[132];
} OldValue;

/* Zeroed, it knows nothing. */
typedef struct Origin {
    Arena arena;
    LIST(OldValue) tuning;
    Digest level; /* empty if it is not known */
} Origin;

/* The `tuning` lines, and the `digest` line. */
void origin_write_tuning(FILE *file, const World *world, const char *ending);
void origin_write_level(FILE *file, const World *world, const char *ending);

/* `text` is what follows the word "tuning". */
bool origin_parse_tuning(Origin *origin, char *text, FileLocation location, Problems *problems);

/* For a `set` in mid-play, which the recording was also made with. */
void origin_retune(Origin *origin, const char *key, const char *value);

/* "jump.height 56 → 48, the level (shapes, walker)"; "" if nothing has. */
ShortText origin_changes(const Origin *origin, const World *world);

void origin_free(Origin *origin);
