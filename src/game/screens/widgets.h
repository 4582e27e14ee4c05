/* Small pieces of drawing that several screens share. */
#pragma once

#include "game/game.h"

#define SCREEN_BOX ((Box){{0, 0}, {SCREEN_WIDTH, SCREEN_HEIGHT}})

/* Draws a heading in double size, or in the usual size if that would be wider than `width`. */
void draw_heading(Shell *shell, const char *text, Vec2 centre, double width, Colour colour);

/* Draws an icon of the sheet "hud" and a text after it. `left` is at the middle of their height.
 * Returns the x at which they end. */
double draw_labelled_icon(Shell *shell, const char *icon, const char *text, Vec2 left,
                          Colour colour);

/* How far along an easing curve, such as "back_out", a motion is after `seconds` of `duration`. */
double eased(const char *curve, double seconds, double duration);
