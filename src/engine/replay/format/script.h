/* The lines of a replay file, parsed. docs/replays.md is the manual. */
#pragma once

#include "replay/format/hit_line.h"
#include "replay/format/seen_line.h"

#define REPLAY_MAGIC "rollick-replay"
#define CHECKSUM_WORD "checksum"

/* Without `within`, what rounding adds up to over a long run still counts as equal. */
#define DEFAULT_TOLERANCE 1e-9

enum { REPLAY_VERSION = 1, MAX_TICKS_PER_LINE = 10000000 };

typedef enum {
    LINE_LEVEL,
    LINE_DUNGEON, /* with the LAYOUT lines after it, the recipe of a level that has no file */
    LINE_LAYOUT,
    LINE_LASTING, /* an entry of the state that the level above starts from */
    LINE_RELOAD,
    LINE_RESTART,
    LINE_LOAD,
    LINE_SET,
    LINE_SEED,
    LINE_PLAYERS,
    LINE_JOIN,
    LINE_LEAVE,
    LINE_HIT,
    LINE_SEEN,
    LINE_EXPECT,
    /* This and the next four are written by the program; see script_is_generated. */
    LINE_CHECKPOINT,
    LINE_PHYSICS,  /* only in recordings of 0.1, and has no effect */
    LINE_CHECKSUM, /* see app/checksum.h */
    LINE_TUNING,
    LINE_DIGEST,
    LINE_TICKS,
} LineKind;

typedef enum { IS_EQUAL, IS_NOT_EQUAL, IS_AT_MOST, IS_AT_LEAST, IS_LESS, IS_GREATER } Comparison;

/* "==", "!=" and so on, by Comparison; ends with NULL. */
extern const char *const COMPARISON_SIGNS[];

/* One parsed line. Its strings point into the text that was parsed. */
typedef struct ScriptLine {
    LineKind kind;
    int count; /* of ticks or players; or a player's number, from 1 */
    uint64_t seed;
    Input inputs[MAX_PLAYERS];
    const char *name; /* of a level, a tuning key or a value */
    const char *value;
    char *rest; /* of a line that the program wrote, or of a recipe */
    HitLine hit;
    SeenLine seen;
    Comparison comparison;
    double tolerance;
} ScriptLine;

/* Checks a replay's first line, which gives the format's version. */
bool script_check_header(char *text, FileLocation location, Problems *problems);

/* Parses a line from lines_next, cutting it up in place. Returns false after an error. */
bool script_parse(const Game *game, char *text, ScriptLine *line, FileLocation location,
                  Problems *problems);

/* Whether the program writes this line as a check, so that it has no effect on play. */
static inline bool script_is_generated(const ScriptLine *line) {
    return line->kind >= LINE_CHECKPOINT && line->kind <= LINE_DIGEST;
}

/* Whether this line acts on the world. The `level` and `set` lines above it take effect just before
 * it. */
static inline bool script_needs_world(const ScriptLine *line) {
    return line->kind == LINE_TICKS || line->kind == LINE_EXPECT || line->kind == LINE_JOIN ||
           line->kind == LINE_LEAVE || line->kind == LINE_HIT || line->kind == LINE_CHECKPOINT ||
           line->kind == LINE_RELOAD || line->kind == LINE_SEEN || line->kind == LINE_RESTART ||
           line->kind == LINE_LOAD;
}

/* Whether this line is part of a recipe: the description of a generated level. */
static inline bool script_is_recipe(const ScriptLine *line) {
    return line->kind == LINE_DUNGEON || line->kind == LINE_LAYOUT;
}

/* Writes a line that runs `count` ticks with these inputs. */
void script_write_ticks(FILE *file, const Game *game, int count, const Input inputs[MAX_PLAYERS]);

/* Writes a `level` line. */
void script_write_level(FILE *file, const char *name);

/* Writes a `lasting` line for each entry of a state. */
void script_write_lasting(FILE *file, const LastingState *state);

/* Writes a `set` line for each key in which `tuning` differs from `usual`. */
void script_write_settings(FILE *file, const Game *game, const Tuning *tuning, const Tuning *usual,
                           const char *ending);
