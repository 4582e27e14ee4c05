/* Fitting a text to a width. */
#pragma once

#include "platform/graphics/font.h"

/* Copies a text into the arena, with line breaks added so that font_measure finds it no wider than
 * `width`. A line breaks at a space, or between Chinese or Japanese letters, and never at a
 * no-break space or on a key cap. A word that is longer than a line is split. A `width` of 0 wraps
 * nothing. */
char *font_wrap(const Font *font, const char *text, double width, Arena *arena);

/* One line as it is if it fits, and otherwise cut short and ended with an ellipsis. */
ShortText font_shorten(const Font *font, const char *line, double width);
