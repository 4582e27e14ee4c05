/* Warns of things in a level or a sprite sheet that are legal but probably mistakes. */
#pragma once

#include "sim/world.h"

/* A format, which takes the name of the player's type. */
#define NO_START_MESSAGE "no player: add an object whose class is '%s'"

/* Whether a level has an object of the player's class. */
bool inspect_has_start(const Game *game, const Level *level);

/* Whether it has an exit. */
bool inspect_has_exit(const Game *game, const Level *level);

/* Whether a level has a solid of any kind, or a lift or the like right under its start. */
bool inspect_has_ground(const Game *game, const Level *level, const Tuning *tuning);

/* Warns if a level has no exit. */
void inspect_exit(const Game *game, const Level *level, Problems *problems);

/* Warns if a level has no start, or no exit. */
void inspect_essentials(const Game *game, const Level *level, Problems *problems);

/* Warns if an entity that is drawn from the sheet of this name finds no tag for its states in it.
 */
void inspect_sheet_tags(const Game *game, const char *name, const Sheet *sheet, const char *aliases,
                        Problems *problems);

/* Warns of classes and properties that mean nothing to the game, with the nearest name that does.
 * Objects of the class `other`, and layers' properties of those names, are someone else's to check.
 * Either may be NULL. */
void inspect_names(const Game *game, const Level *level, const char *other,
                   const char *const *layer_properties, Problems *problems);

/* Builds a world from the level, which reports bad property values. Warns if nothing is solid, or
 * if a start or another character is inside a wall. */
void inspect_world(const Game *game, const Level *level, const Tuning *tuning, Problems *problems);
