/* What a roll, a fast barrel, a rolling rock and a bowled enemy share: each hits what is in its
 * way. A fast one looks a little ahead, so that its target is gone before it could slow it down. */
#pragma once

#include "game/game.h"

/* Of a barrel or an enemy that is bowled into an enemy. It is more than a roll does, so that a
 * bowled walker fells a charger. */
enum { BOWLING_DAMAGE = 4 };

/* How far ahead something that goes at this velocity looks. */
Vec2 impact_look_ahead(const World *world, Vec2 velocity);

/* The next entity of the query that `striker` could hit, or NULL after the last. */
Entity *impact_next_target(World *world, const Entity *striker, Query *query);

/* Hits the target with an impact. `way` is the striker's direction, of any length. */
void impact_hit(World *world, const Entity *striker, const Entity *target, Vec2 way, int damage,
                double knockback);
