/* The path that the players have taken, drawn over a picture. */
#pragma once

#include "platform/graphics/canvas.h"
#include "sim/world.h"

typedef struct Stride {
    Vec2 from, to;
    int slot;
    bool is_airborne;
} Stride;

/* Zeroed, it is empty. */
typedef struct Trail {
    Arena arena;
    LIST(Stride) strides;
} Trail;

/* Call after each tick. */
void trail_follow(Trail *trail, const World *world);

/* Each player has a colour, which is paler in the air. */
void trail_draw(const Trail *trail, const Canvas *canvas);

void trail_clear(Trail *trail);
