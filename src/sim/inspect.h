/* Looks a level over for what is legal but probably not meant. */
#pragma once

#include "sim/world.h"

/* Warns of a map with no start or no exit. */
void inspect_essentials(const Game *game, const Level *level, Problems *problems);

/* Warns of classes and properties that mean nothing to the game, with the nearest name that does.
 * Objects of the class `other`, which may be NULL, are someone else's to check. */
void inspect_names(const Game *game, const Level *level, const char *other, Problems *problems);

/* Builds a world of it, which reports bad property values. Warns if nothing is solid, or if a start
 * or another character is inside a wall. */
void inspect_world(const Game *game, const Level *level, const Tuning *tuning, Problems *problems);
