/* Plays a replay file, a tick at a time. It reads as it goes, so any length fits in the same
 * memory. */
#pragma once

#include "content/lines.h"
#include "replay/script.h"
#include "sim/world.h"

/* Gives a level that the playback will free, or NULL after an error. */
typedef Level *LevelSource(const void *context, const char *name, Place named_at,
                           Problems *problems);

typedef struct PlaybackSetup {
    const Game *game;
    const TuningDraft *tuning;
    LevelSource *load_level;
    const void *context;
} PlaybackSetup;

typedef struct Playback {
    World *world; /* NULL until the first step */
    int tick;     /* over all levels */
    int expectations, failures;

    PlaybackSetup setup;
    Lines lines;
    TuningDraft tuning;
    Place tuned_at; /* the last `set` that the world has not been given yet, if any */
    Level *level, *next_level;
    uint64_t seed;
    unsigned players;
    ScriptLine line;
    bool has_line, has_header;
} Playback;

typedef enum {
    PLAYBACK_READY, /* the world is at tick 0 */
    PLAYBACK_TICKED,
    PLAYBACK_ENDED,  /* see `failures` */
    PLAYBACK_BROKEN, /* at a line that makes no sense, or a level that cannot be read */
} PlaybackStatus;

/* The file stays the caller's. Failed expectations go to `problems` too. */
void playback_open(Playback *playback, PlaybackSetup setup, FILE *file, const char *path,
                   Problems *problems);
PlaybackStatus playback_step(Playback *playback);
void playback_close(Playback *playback);

/* Reports every line that makes no sense, without running a tick. */
void playback_check(PlaybackSetup setup, FILE *file, const char *path, Problems *problems);
