#pragma once

#include "game/entities.h"

/* Whether this player is carrying the key. */
bool key_is_held_by(const Entity *key, const Entity *player);
