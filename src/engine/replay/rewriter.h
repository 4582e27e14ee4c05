/* Follows a playback, and writes a copy of its file with fresh checkpoints, tuning and digests.
 * Every line that a person may have written is kept, byte for byte. So a line of ticks is never
 * split: a checkpoint comes after the one in which a second ends. */
#pragma once

#include "core/os.h"
#include "replay/playback.h"

/* Returns the name by which a copy that is in another folder will find a level. */
typedef Path LevelNamer(const void *context, const Level *level);

/* Bytes of the source to leave out, if any, and what to write in their place, if anything. */
typedef struct Edit {
    size_t from, to;
    const char *level_name;               /* a `level` line */
    const Tuning *tuning, *tuning_before; /* a `set` line for each key in which these differ */
} Edit;

typedef struct Rewriter {
    Playback *playback;
    Bytes source;
    FILE *copy;

    /* The caller may set these, for a copy that must stand alone. */
    LevelNamer *name_level;
    const void *context;

    bool has_added_settings; /* for what --set or --tuning changed */

    TuningDraft *plain_tuning; /* what the copy so far gives when it is played with no options */
    bool may_need_settings;
    const char *ending; /* of the source's lines */
    size_t copied;      /* how many bytes of the source have been dealt with */
    bool is_in_mid_line;
    Arena arena;
    LIST(Edit) edits;
    int next_edit;
    size_t level_line_end;
    int level_edit; /* which of `edits`, from 1, is a `level` line that awaits its level's name */
    bool lacks_layout; /* the last level's line is a `dungeon` with no `layout` lines after it */
    int levels, worlds, checked_second;
    ReplayCheckpoint latest; /* after the last line of ticks */
    bool owes_latest;
} Rewriter;

/* Starts a copy. `source` is the whole of the file that the playback reads, and `default_tuning` is
 * the tuning in the assets. Call it before the playback's first step. */
void rewriter_open(Rewriter *rewriter, Playback *playback, Bytes source, FILE *copy,
                   const Tuning *default_tuning);

/* Frees the rewriter's memory. The files stay the caller's. */
void rewriter_close(Rewriter *rewriter);

/* Brings the copy up to date. Call it after each playback_step, with the status that it
 * returned. */
void rewriter_follow(Rewriter *rewriter, PlaybackStatus status);

/* Ends the copy at the tick that the playback has reached. */
void rewriter_cut(Rewriter *rewriter);
