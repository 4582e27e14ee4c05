/* Bowling: an enemy that a hard impact throws, such as the player's roll, knocks over the enemies
 * that it flies into. enemy.c calls both functions. */
#pragma once

#include "game/enemy.h"

/* Notes whether this hit bowls the enemy. Returns false if the hit is to be ignored. */
bool bowling_take_hit(Entity *self, const World *world, const Hit *hit);

/* Hits the enemies in the way of a bowled one, which its knockback moves by `step` on this tick. */
void bowling_step(Entity *self, World *world, Vec2 step);
