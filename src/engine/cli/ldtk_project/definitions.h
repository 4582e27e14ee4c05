/* The game's classes as LDtk's definitions of entities, fields and enums. */
#pragma once

#include <jansson.h>

#include "app/app.h"

/* Parses a constant in which ' stands for ", which is easier to read in C. */
json_t *json_from_quoted(const char *text);

/* Takes the project's next unused uid. */
int ldtk_take_uid(json_t *project);

/* The definition with this identifier in one of the lists of the project's "defs", or NULL. */
json_t *ldtk_find_definition(const json_t *project, const char *list, const char *identifier);

/* Adds the entities, fields and enum values that a project lacks, and changes nothing else. */
void ldtk_add_definitions(json_t *project, const App *app);
