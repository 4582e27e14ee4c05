/* How the menus look: a signpost, a hanging board, and a clockwork plate. Their pictures are tags
 * of the sheet "menus". */
#pragma once

#include "game/game.h"

/* For GameApp.menu_styles. */
extern const MenuStyle MENU_STYLES[];

/* The Menu.row_gap that makes room for a signpost's planks. */
enum { PLANK_GAP = 3 };
