/* The engine's own pixel art for the letters and signs beyond ASCII that are not a base letter with
 * an accent. It matches the sample's font.png.
 *
 * A picture is its rows from the top, with spaces between, and # for ink. Capitals fill rows 0 to
 * 6, small letters rows 2 to 6, and descenders reach row 8. */
#pragma once

#include "core/utf8.h"

enum { BUILTIN_CAPITAL_HEIGHT = 7 };

/* A letter's picture, or NULL. */
const char *builtin_letter_art(Letter letter);

/* The letter whose picture this one shares, as Cyrillic А shares Latin A's; or the letter itself.
 */
Letter builtin_look_alike(Letter letter);
