/* The path that the players have taken, drawn over a picture. */
#pragma once

#include "platform/graphics/canvas.h"
#include "sim/world.h"

typedef struct TrailSegment {
    Vec2 from, to;
    int slot;
    bool is_airborne;
} TrailSegment;

/* Zeroed, it is empty. */
typedef struct Trail {
    Arena arena;
    LIST(TrailSegment) segments;
} Trail;

/* Adds each player's last move. Call it after each tick. */
void trail_follow(Trail *trail, const World *world);

/* Draws the paths. Each player has a colour, which is paler in the air. */
void trail_draw(const Trail *trail, const Canvas *canvas);

/* Empties the trail and frees its memory. */
void trail_clear(Trail *trail);
