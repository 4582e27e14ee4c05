/* Levels that were made for other games: the names that they use, their scale, and their start.
 * docs/aliases.md is the manual. */
#pragma once

#include "content/worlds/map_loader.h"
#include "sim/game.h"

/* A loader that follows `world.aliases`, `world.scale` and `world.start`. `kept` may be NULL. */
MapLoader game_map_loader(const Game *game, const Tuning *tuning, OpenWorld *kept);

/* Reports a `world.aliases` or a `world.start` that is not well formed. */
bool game_check_foreign_settings(const Tuning *tuning, FileLocation location, Problems *problems);

/* Whether a class means something to the game on an object. */
bool game_knows_class(const Game *game, const char *class);
