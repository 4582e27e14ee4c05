/* Move and slide: takes a character's box along a displacement, sliding along the solids that the
 * last collision_query found. It never enters one, whatever the speed. physics/character.c builds
 * on this. */
#pragma once

#include "physics/collision/collision_world.h"

typedef struct Slide {
    CollisionWorld *scene;
    Body *body;
    CollisionFilter ignore;
    bool walks;    /* along the ground: a wall stops it dead, where in the air it would slip down */
    bool forgives; /* it is helped round corners and onto ledges */

    /* What it has met so far. */
    int wall;
    bool ceiling;
} Slide;

/* Queries for every solid that a move of this size could meet. */
void slide_look_ahead(Slide *slide, Vec2 move);

/* Makes the move. On ground it keeps its x and follows the slope. On a wall it keeps its y. */
void slide_move(Slide *slide, Vec2 move);

/* Looks for ground within `reach` below, without moving. */
bool slide_find_ground(const Slide *slide, double reach, SweepHit *ground);

/* Puts the feet exactly on the ground that was found. */
void slide_onto(Slide *slide, const SweepHit *ground);

/* Moves a box that is inside a block out by the shortest straight way, if one is within `reach`. */
bool slide_free(Slide *slide, double reach);
