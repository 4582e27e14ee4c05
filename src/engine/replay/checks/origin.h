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

/* Writes the `tuning` lines. `ending` is the file's line ending. */
void origin_write_tuning(FILE *file, const World *world, const char *ending);

/* Writes the `digest` line. */
void origin_write_level(FILE *file, const World *world, const char *ending);

/* Parses the text that follows the word "tuning". */
bool origin_parse_tuning(Origin *origin, char *text, FileLocation location, Problems *problems);

/* Records a `set` line in mid-play, so that its value is not reported as a change. */
void origin_retune(Origin *origin, const char *key, const char *value);

/* What has changed since the recording, such as "jump.height 56 → 48, the level (shapes, walker)";
 * "" if nothing has. */
ShortText origin_changes(const Origin *origin, const World *world);

/* Frees an origin's memory. */
void origin_free(Origin *origin);
