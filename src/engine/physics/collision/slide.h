/* Move and slide: takes a character's box along a displacement, sliding along the solids that the
 * last collision_query found. It never enters one, whatever the speed. physics/character.c builds
 * on this. */
#pragma once

#include "physics/collision/collision_world.h"

#define STRIDE 4.0      /* px; ground is followed in steps this long, at any speed */
#define GROUND_GRIP 0.5 /* px; a level floor may drop by this without being left */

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

/* Makes the move, or as much of it as is free. Returns whether a solid was in the way. */
bool slide_until_touch(Slide *slide, Vec2 move, SweepHit *touch);

/* Lifts a box that a wall has stopped onto it, if its top is within `ledge_reach`. */
bool slide_climb_ledge(Slide *slide, const SweepHit *wall, Vec2 move);

/* Looks for the ground after a step along it: down a slope, as far as a slope can fall in one step.
 * It does not look from level ground to lower level ground, so a fast character flies off even a
 * low ledge. */
bool slide_find_ground_ahead(const Slide *slide, Vec2 from, double stride, SweepHit *ground);

/* Looks for ground within `reach` below, without moving. */
bool slide_find_ground(const Slide *slide, double reach, SweepHit *ground);

/* Puts the feet exactly on the ground that was found. */
void slide_onto(Slide *slide, const SweepHit *ground);

/* These set the body's contacts: it is on this ground; it is on none; it has crossed a hazard. */
void slide_stand_on(Slide *slide, const SweepHit *ground);
void slide_leave_ground(Body *body);
void slide_notice_hazards(const CollisionWorld *scene, Body *body, Vec2 from);

/* Moves a box that is inside a block out by the shortest straight way, if one is within `reach`. */
bool slide_free(Slide *slide, double reach);
