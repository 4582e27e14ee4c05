/* The game's screens. A new one is a file in this folder, a line here, a line in
 * src/game/meson.build, and a menu item or a call that opens it. */
#pragma once

#include "game/game.h"

extern const Screen ENDING_SCREEN;
extern const Screen LEVEL_SCREEN;
extern const Screen PAUSE_SCREEN;
extern const Screen TITLE_SCREEN;
