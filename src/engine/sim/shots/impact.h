/* Private to the projectile list: what happens to one shot, from its launch to its end. */
#pragma once

#include "sim/world.h"

/* ---- muzzle.c ---- */

/* Moves the origin of a shot, if it must, until the shot's own box is clear of the walls. */
Vec2 shot_clear_origin(World *world, const Entity *owner, const ShotKind *kind, Vec2 origin);

/* ---- steering.c ---- */

/* Gives a new shot its first flight. False if it needs a ball and there is none. */
bool shot_begin(World *world, Projectile *shot, Vec2 origin, Vec2 direction);

/* Gives a homing or bouncing shot its flight for this tick. */
void shot_steer(World *world, Projectile *shot);

/* ---- impact.c ---- */

/* Tests a shot against the `found` target poses that targets_find has just listed, as far back as
 * the tick `since`. Queues its hits, and returns whether one of them has ended it. */
bool shot_find_impacts(World *world, Projectile *shot, int found, int since);

/* Ends a shot whose flight has run out. */
void shot_expire(World *world, const Projectile *shot, int tick);

/* Applies the queued hits. */
void hits_flush(World *world);
