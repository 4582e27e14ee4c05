/* Bringing a Tiled project that a person may have edited up to date with the game's classes. */
#pragma once

#include <jansson.h>

#include "app/app.h"

/* A Tiled project with the game's classes, and nothing else. */
json_t *tiled_project_generate(const App *app);

/* Adds to `project` the types, members and enum values that only `generated` has. A default that
 * nobody has edited follows the code. An edited one stays, with a warning, and nothing is removed.
 * `path` is for the messages. */
bool tiled_project_merge(json_t *project, json_t *generated, const char *path, Problems *problems);

/* The name of a Tiled enum that no class uses. It lists the code's defaults as they were at the
 * last update, so that a default edited in Tiled can be told from one that the code has changed
 * since. The list is stored as an enum because Tiled drops unknown keys when it saves a project. */
#define CODE_DEFAULTS "zz_code_defaults"

/* The values of the CODE_DEFAULTS enum for these types, such as "spring.height=112". */
json_t *tiled_project_list_defaults(json_t *types);
