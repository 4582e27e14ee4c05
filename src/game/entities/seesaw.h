/* A plank on a pivot. What lands on one end throws what lies on the other.
 *
 * With a `weight` it is a catapult that works by itself. A winch holds that body where it was
 * placed, lets it fall when a player is on the other end, and then winds it up again. */
#pragma once

#include "game/entities.h"

typedef enum { WINCH_READY, WINCH_FALLING, WINCH_LANDED, WINCH_WINDING } WinchPhase;

typedef struct Seesaw {
    double mass, tilt, offset, throw_height;
    int weight;
    Vec2 pivot;
    Vec2 hook; /* where the weight's top is when it is wound up */
    Timer winch;
} Seesaw;

#define SEESAW_STAND_HEIGHT 16.0 /* px */

/* The winch's parts of the see-saw's callbacks, in seesaw_winch.c. With no `weight` they do
 * nothing. */
const char *winch_connect(Entity *self, World *world);
void winch_think(Entity *self, World *world);
void winch_react(Entity *self, World *world);
void winch_draw(const Seesaw *seesaw, const World *world, DrawList *list);
Box winch_draw_area(const Entity *self, const World *world);
