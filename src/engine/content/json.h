/* What the two JSON formats share on top of Jansson. */
#pragma once

#include <jansson.h>

#include "core/os.h"

bool json_looks_like(Bytes bytes);

/* Whether it begins as UTF-16 and UTF-32 do, with a zero byte. json_parse refuses those. */
bool json_is_wide(Bytes bytes);

/* An object, to be released with json_decref; NULL after an error. */
json_t *json_parse(Bytes bytes, const char *path, Problems *problems);
