/* An iron weight on a chain. It is too heavy to push far, but it takes the whole speed of a roll or
 * of another weight that strikes it, so it swings as high as that would have climbed.
 *
 *   pendulum.c           its settings, its swing and its winch
 *   pendulum_strikes.c   its spikes, and what sets it swinging
 *   pendulum_draw.c      its chain, its weight and its arc */
#pragma once

#include "game/entities.h"

typedef struct Pendulum {
    double mass, length, sway, drag, launch;
    bool driven, shows_arc;
    int damage, power;
    Vec2 hook;
} Pendulum;

/* Hurts the players on its spikes, and is launched by one who dashes into it. For its `react`. */
void pendulum_meet_players(Entity *self, World *world);

void pendulum_hit(Entity *self, World *world, const Hit *hit);
void pendulum_draw(const Entity *self, const World *world, DrawList *list);
Box pendulum_draw_area(const Entity *self, const World *world);
