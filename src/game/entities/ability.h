/* Abilities: moves of `player.locked` that have been found. */
#pragma once

#include "game/entities/player.h"

/* Unlocks, for every player, each move that Lasting.abilities has. */
void ability_unlock_found(World *world);
