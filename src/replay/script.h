/* The lines of a replay file, parsed. docs/replays.md is the manual. */
#pragma once

#include "sim/game.h"

#define REPLAY_MAGIC "rollick-replay"

enum { REPLAY_VERSION = 1, MAX_TICKS_PER_LINE = 10000000 };

typedef enum {
    LINE_LEVEL,
    LINE_SET,
    LINE_SEED,
    LINE_PLAYERS,
    LINE_JOIN,
    LINE_LEAVE,
    LINE_EXPECT,
    LINE_TICKS,
} LineKind;

typedef enum { IS_EQUAL, IS_NOT_EQUAL, IS_AT_MOST, IS_AT_LEAST, IS_LESS, IS_GREATER } Comparison;

/* "==", "!=" and so on, by Comparison; ends with NULL. */
extern const char *const COMPARISON_SIGNS[];

/* Its strings point into the text that was parsed. */
typedef struct ScriptLine {
    LineKind kind;
    int count; /* of ticks or players; or a player's number, from 1 */
    uint64_t seed;
    Input inputs[MAX_PLAYERS];
    const char *name; /* of a level, a tuning key or a value */
    const char *value;
    Comparison comparison;
    double tolerance;
} ScriptLine;

bool script_check_header(char *text, Place place, Problems *problems);

/* `text` comes from content/lines.h, and is cut up in place. */
bool script_parse(const Game *game, char *text, ScriptLine *line, Place place, Problems *problems);

/* "right jump", "move=0.5": the inverse of parsing one player's part of a line. */
Words script_describe_input(const Game *game, Input input);
