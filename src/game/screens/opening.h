/* The opening, which plays when a new game starts and leads into the first level. */
#pragma once

#include "game/game.h"

extern const Screen OPENING_SCREEN;
