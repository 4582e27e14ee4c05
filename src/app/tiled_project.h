/* Bringing a Tiled project that a person may have edited up to date with the game's classes. */
#pragma once

#include <jansson.h>

#include "core/problems.h"

/* Adds to `project` the types, members and enum values that only `generated` has. It never changes
 * or removes anything, and warns of each default that differs. `path` is for the messages. */
bool tiled_project_merge(json_t *project, json_t *generated, const char *path, Problems *problems);
