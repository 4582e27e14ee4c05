/* Shows the simulation's events. Nothing here is state: it only ever reads the world. */
#pragma once

#include "platform/sprites.h"

enum { MAX_EFFECTS = 256 };

/* The latest events, in a ring. */
typedef struct Effects {
    Event events[MAX_EFFECTS];
    int next;
} Effects;

/* Call after each tick. */
void effects_notice(Effects *effects, const World *world);

void effects_draw(const Effects *effects, Sprites *sprites, const Canvas *canvas,
                  const World *world, double blend);
