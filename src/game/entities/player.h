/* What other entities may do to a player. */
#pragma once

#include "game/entities.h"

/* Throws it this far up, and gives back its air jumps and air dashes. */
void player_throw(Entity *self, World *world, double height);

bool player_is_rising(const Entity *self);

/* It comes back here after a death. */
void player_set_checkpoint(Entity *self, Vec2 feet);

void player_kill(Entity *self, World *world);
