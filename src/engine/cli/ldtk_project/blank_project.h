/* A new LDtk project for the game. */
#pragma once

#include <jansson.h>

#include "app/app.h"

/* It has the game's entities, layers for those, for tiles and for what collides, and one level that
 * can be played. */
json_t *ldtk_new_project(const App *app);
