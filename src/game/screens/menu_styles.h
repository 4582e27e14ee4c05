/* How the menus look: a signpost, a hanging board, and a clockwork plate. Their pictures are tags
 * of the sheet "menus". */
#pragma once

#include "game/game.h"

/* For GameApp.menu_styles. */
extern const MenuStyle MENU_STYLES[];

#define SCREEN_BOX ((Box){{0, 0}, {SCREEN_WIDTH, SCREEN_HEIGHT}})

/* The Menu.row_gap that makes room for a signpost's planks. */
enum { PLANK_GAP = 3 };

/* Draws a heading in double size, or in the usual size if that would be wider than `width`. */
void draw_heading(Shell *shell, const char *text, Vec2 centre, double width, Colour colour);

/* Draws an icon of the sheet "hud" and a text after it. `left` is at the middle of their height.
 * Returns the x at which they end. */
double draw_labelled_icon(Shell *shell, const char *icon, const char *text, Vec2 left,
                          Colour colour);

/* How far along an easing curve, such as "back_out", a motion is after `seconds` of `duration`. */
double eased(const char *curve, double seconds, double duration);
