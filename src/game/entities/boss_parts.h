/* What both classes of boss do in the same way: gliding, and firing volleys. */
#pragma once

#include "game/enemy.h"

/* Where a glide is when `part` of its time has passed. It starts and ends slowly, and sinks by
 * `dip` pixels on the way. */
Vec2 boss_glide_point(Vec2 from, Vec2 to, double part, double dip);

/* A run of volleys. The kind of shot says how many are in each, how widely, and how often. */
typedef struct Volleys {
    const char *shot;
    int count;
    double twist; /* degrees from one volley to the next; 0 aims each at the player */
} Volleys;

/* Call in each tick from the tick `since`. Fires the volley that is due, if any, and returns false
 * once they are over. `player` may be NULL. */
bool boss_fire_volleys(Entity *self, World *world, Volleys volleys, int since,
                       const Entity *player);
