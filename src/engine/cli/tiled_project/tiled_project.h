/* Bringing a Tiled project that a person may have edited up to date with the game's classes. */
#pragma once

#include <jansson.h>

#include "core/problems.h"

/* Adds to `project` the types, members and enum values that only `generated` has. A default that
 * nobody has edited follows the code. An edited one stays, with a warning, and nothing is removed.
 * `path` is for the messages. */
bool tiled_project_merge(json_t *project, json_t *generated, const char *path, Problems *problems);

/* An enum that no class uses. It lists the code's defaults as they were at the last update, which
 * tells a default that was edited in Tiled from one that the code has changed since. It is an enum
 * because Tiled keeps only the keys that it knows when it saves a project. */
#define CODE_DEFAULTS "zz_code_defaults"

/* The values of that enum, for these types. */
json_t *tiled_project_list_defaults(json_t *types);
