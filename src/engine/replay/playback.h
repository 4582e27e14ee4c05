/* Plays a replay file, a tick at a time. It reads as it goes, so any length fits in the same
 * memory. */
#pragma once

#include "content/lines.h"
#include "replay/checks/drift.h"
#include "sim/journey/journey.h"

typedef struct PlaybackSetup {
    const Game *game;
    const TuningDraft *tuning;
    LevelSource *load_level;
    const void *context;
    /* Builds a generated level. The request's `name` is the level's recipe: the replay lines that
     * describe it. May be NULL. */
    LevelSource *make_level;
} PlaybackSetup;

typedef struct Playback Playback;

struct Playback {
    World *world; /* NULL until the first step */
    int tick;     /* over all levels */
    int levels;   /* how many levels have started */
    int worlds;   /* how many worlds have been made: one for each level, and for each room */
    int commands; /* how many level starts and commands have changed the world between ticks */
    int expectations, failures;
    Drift drift; /* whether play has diverged from the recorded checkpoints */

    /* The caller may set these before the first step. */
    bool skips_generated;                             /* see script_is_generated */
    void (*notice)(void *listener, const Playback *); /* called after each line is executed */
    void *listener;

    PlaybackSetup setup;
    Lines lines;
    TuningDraft tuning;
    FileLocation tuned_at; /* the last `set` that the world has not been given yet, if any */
    FileLocation level_at; /* the `level` or `reload` line that has not been followed yet, if any */
    Level *level, *next_level;
    bool is_reloading; /* `next_level` is the same level again, and the players stay as they are */
    char level_name[MAX_LINE_BYTES + 1]; /* as on the last `level` or `dungeon` line */
    LastingState lasting;                /* from the `lasting` lines after that line */
    bool has_lasting;
    FileLocation lasting_at; /* the first of those lines */
    ShortText exit_next;     /* the level that the exit named, once the level is complete */
    Arena recipe_arena;
    LIST(char) recipe; /* the lines so far of a generated level's description */
    FileLocation recipe_at;
    uint64_t seed;
    unsigned players;
    ScriptLine line;
    int ticks_done; /* how many of the current line's ticks have been run */
    bool has_line, has_header;
};

typedef enum {
    PLAYBACK_READY, /* the world is at tick 0 */
    PLAYBACK_TICKED,
    /* An expectation or a checkpoint failed; no tick was run, and play can go on. */
    PLAYBACK_FAILED,
    PLAYBACK_ENDED,
    PLAYBACK_BROKEN, /* at a line that makes no sense, or a level that cannot be read */
} PlaybackStatus;

/* Whether an expectation or a checkpoint has failed. */
static inline bool playback_has_failed(const Playback *playback) {
    return playback->failures || playback->drift.has_drifted;
}

/* Starts playing a file, which stays the caller's. Errors, failed expectations and drift all go to
 * `problems`. */
void playback_open(Playback *playback, PlaybackSetup setup, FILE *file, const char *path,
                   Problems *problems);

/* Executes lines until one tick has run or there is something to report. */
PlaybackStatus playback_step(Playback *playback);

/* Frees the playback's world and level. */
void playback_close(Playback *playback);

/* Reports every malformed line, without running a tick. Returns the replay's length in ticks. */
int playback_check(PlaybackSetup setup, FILE *file, const char *path, Problems *problems);
