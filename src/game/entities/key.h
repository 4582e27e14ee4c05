#pragma once

#include "game/entities.h"

bool key_is_held_by(const Entity *key, const Entity *player);
