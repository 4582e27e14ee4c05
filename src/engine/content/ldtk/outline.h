/* Sets the layers of each level apart from the rest of an LDtk file, without parsing it.
 *
 * LDtk writes an object for every tile, so a parsed project takes over twenty times the memory of
 * its file. With this, only one level is ever in that form, and a file that is cut short or past a
 * limit is refused at the speed of reading it. */
#pragma once

#include "content/json.h"

/* A part of a file's text. */
typedef struct TextSpan {
    Bytes bytes;
    int line; /* that it starts on, from 1 */
} TextSpan;

typedef LIST(TextSpan) TextSpans;

/* Parses a project or a level file, but for each "layerInstances" array. That is added to `layers`,
 * and replaced by its index there. NULL after an error. */
json_t *outline_parse(Bytes bytes, const char *path, Arena *arena, TextSpans *layers,
                      Problems *problems);
