/* What the two JSON formats share on top of Jansson. */
#pragma once

#include <jansson.h>

#include "core/os.h"

bool json_looks_like(Bytes bytes);

/* An object, to be released with json_decref; NULL after an error. */
json_t *json_parse(Bytes bytes, const char *path, Problems *problems);
