/* Helpers on top of the Jansson library, shared by the readers of Tiled's and Aseprite's JSON. */
#pragma once

#include <jansson.h>

#include "core/os.h"

/* Whether a file begins as JSON does, and so is not XML. */
bool json_looks_like(Bytes bytes);

/* Whether a file looks like UTF-16 or UTF-32, which json_parse refuses. */
bool json_is_wide(Bytes bytes);

/* Parses a file that holds a JSON object. Release it with json_decref. NULL after an error. */
json_t *json_parse(Bytes bytes, const char *path, Problems *problems);
