/* Small Tiled files for tests, written as text. Strings use ' for ", which is put right on writing.
 */
#pragma once

#include "content/tiled/tiled.h"
#include "support/test.h"

#define MAP_START(width, height)                                                                   \
    "<map orientation='orthogonal' width='" #width "' height='" #height                            \
    "' tilewidth='16' tileheight='16'"
#define XML_MAP(width, height, inside) MAP_START(width, height) ">" inside "</map>"
#define JSON_MAP(width, height, inside)                                                            \
    "{'type':'map','orientation':'orthogonal','width':" #width ",'height':" #height                \
    ",'tilewidth':16,'tileheight':16," inside "}"

Path quoted_file(const char *name, const char *text);

/* It must load without an error. */
Level *load_map(const char *text);

/* It must be refused, with a message that holds `why`. */
void assert_refused(const char *text, const char *why);
