/* Looks a level or a sheet over for what is legal but probably not meant. */
#pragma once

#include "sim/world.h"

/* A format, which takes the name of the player's type. */
#define NO_START_MESSAGE "no player: add an object whose class is '%s'"

bool inspect_has_start(const Game *game, const Level *level);

/* The first warns of a map with no exit, and the second of one with no start too. */
void inspect_exit(const Game *game, const Level *level, Problems *problems);
void inspect_essentials(const Game *game, const Level *level, Problems *problems);

/* Warns if an entity that is drawn from the sheet of this name finds no tag for its states in it.
 */
void inspect_sheet_tags(const Game *game, const char *name, const Sheet *sheet, Problems *problems);

/* Warns of classes and properties that mean nothing to the game, with the nearest name that does.
 * Objects of the class `other`, which may be NULL, are someone else's to check. */
void inspect_names(const Game *game, const Level *level, const char *other, Problems *problems);

/* Builds a world of it, which reports bad property values. Warns if nothing is solid, or if a start
 * or another character is inside a wall. */
void inspect_world(const Game *game, const Level *level, const Tuning *tuning, Problems *problems);
