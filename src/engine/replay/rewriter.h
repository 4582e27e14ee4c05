/* Follows a playback, and writes a copy of its file with fresh checkpoints, tuning and digests.
 * Every line that a person may have written is kept, byte for byte. So a line of ticks is never
 * split: a checkpoint comes after the one in which a second ends. */
#pragma once

#include "core/os.h"
#include "replay/playback.h"

/* For a copy in another folder: the name by which it will find a level. */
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
    size_t copied;
    bool is_in_mid_line;
    Arena arena;
    LIST(Edit) edits;
    int next_edit;
    size_t level_line_end;
    bool lacks_layout; /* that line is a `dungeon` alone */
    int levels, checked_second;
    ReplayCheckpoint latest; /* after the last line of ticks */
    bool owes_latest;
} Rewriter;

/* `source` is the whole of the file that the playback reads. `default_tuning` is that of the
 * assets. Call before its first step. */
void rewriter_open(Rewriter *rewriter, Playback *playback, Bytes source, FILE *copy,
                   const Tuning *default_tuning);
void rewriter_close(Rewriter *rewriter);

/* Call after each step. */
void rewriter_follow(Rewriter *rewriter, PlaybackStatus status);

/* Ends the copy at the tick that the playback has reached. */
void rewriter_cut(Rewriter *rewriter);
