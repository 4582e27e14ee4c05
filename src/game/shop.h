/* What the things that are sold for coins have in common. */
#pragma once

#include "game/game.h"

/* Takes `price` from the player's coins. Returns false, and takes nothing, if there are too few. */
bool shop_pay(Entity *player, int price);

/* Draws a price tag below the feet of what is for sale, unless it is free. */
void shop_draw_price(DrawList *list, Vec2 feet, int price);
