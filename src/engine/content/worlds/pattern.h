/* The regular expressions by which a Tiled world finds its maps, such as `room_(\d+)_(\d+)\.tmx`.
 * Windows' C library has no matcher, and these need only a small one.
 *
 * It knows letters, `.`, `\d`, `\w`, `\s`, `[a-z]` and `[^a-z]`; `*`, `+`, `?` and `{1,3}` after
 * one of those; `( )`, `(?: )`, `|`, `^` and `$`; and `?` after a group. */
#pragma once

#include <stdbool.h>

enum { MAX_PATTERN_BYTES = 200 };

/* Returns NULL, or what is wrong with the pattern. It must have two capturing groups. */
const char *pattern_check(const char *pattern);

typedef enum { PATTERN_NO_MATCH, PATTERN_MATCH, PATTERN_TOO_SLOW } PatternResult;

/* Looks for a checked pattern anywhere in `name`. After a match, `numbers` are its two groups; one
 * that is no number counts as 0, as in Tiled. */
PatternResult pattern_match(const char *pattern, const char *name, double numbers[2]);
