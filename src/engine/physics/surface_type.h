/* Surfaces: what a part of a level is made of, such as ice, a conveyor belt, water or a ladder.
 *
 * A game lists its SurfaceTypes in Game.surfaces. A tile, layer or object whose class is one of
 * their names is then made of it, and the type's settings are its properties in Tiled. The physics
 * acts on the members of Surface, for every body. Game code reads them with world_surface_under and
 * world_volume. */
#pragma once

#include "core/field.h"

/* All but SURFACE_SOLID are volumes, which bodies pass through. */
typedef enum {
    SURFACE_SOLID,
    SURFACE_AIR,
    SURFACE_LIQUID,
    SURFACE_LADDER, /* its top is a one-way floor */
} SurfaceKind;

typedef struct SurfaceType {
    const char *name; /* its class in Tiled */
    SurfaceKind kind;
    const Field *fields; /* settings, each of which is a member of Surface; may be NULL */
    const char *aliases; /* as for an EntityType */
} SurfaceType;

/* A type, with the values that the level gives it in one place. A member that is not among the
 * type's `fields` is 0, except that `friction` and `pace` are 1. */
typedef struct Surface {
    const SurfaceType *type;
    Vec2 flow; /* px/s at which it carries bodies; a solid carries only sideways */

    /* Solids */
    double friction;          /* of loose bodies, multiplied by their own */
    double stopping_distance; /* px that a character slides from a full run; 0 for no sliding */

    /* Liquids */
    double density; /* the mass of 16 by 16 px of it; a loose body that is lighter floats */
    double drag;    /* how many times a second it takes a loose body's speed */
    double pace;    /* multiplies a character's walking and falling speeds */

    double own[4]; /* for the game's own settings; the engine does not read these */
} Surface;
