/* Everything solid at this moment: the level's geometry, and the bodies that block, which are
 * called obstacles. All questions about what is where are put to the CollisionWorld.
 *
 * It holds no state. collision_rebuild works it out again from the bodies. */
#pragma once

#include "physics/body.h"
#include "physics/collision/geometry.h"

typedef struct Obstacle {
    Box reach; /* where it is, and where it was a tick ago */
    Solid solid;
    Corner corners[4];
    Body *body;
} Obstacle;

typedef struct CollisionWorld {
    Geometry geometry;
    Body *const *bodies; /* by rising id */
    int body_count;
    int *index_of_id;
    Obstacle *obstacles;
    int obstacle_count, loose_count;
    Grid obstacle_grid;

    /* What collision_query found last. */
    const Solid **near;
    int near_count;
    int *found;
} CollisionWorld;

/* Call once the geometry is built. Ids go from 0 to body_capacity - 1. */
void collision_init(CollisionWorld *scene, Arena *arena, int body_capacity);

/* Takes in where these bodies are now. It keeps the list. */
void collision_rebuild(CollisionWorld *scene, Body *const *bodies, int count);

/* NULL if no such body was surveyed. */
Body *collision_find_body(const CollisionWorld *scene, int id);

/* Collects the solids that meet `area`, for the sweeps that follow. */
void collision_query(CollisionWorld *scene, Box area);

/* Which of the gathered solids count. Hazards never block. Zeroed, it leaves out nothing else. */
typedef struct CollisionFilter {
    const Solid *solid;
    bool one_ways, loose, edges;
} CollisionFilter;

/* The first gathered solid that stops the box. */
bool collision_sweep(const CollisionWorld *scene, Box box, Vec2 move, CollisionFilter ignore,
                     SweepHit *first);

/* A gathered block, and not a loose one, that the box is inside; or NULL. */
const Solid *collision_overlap(const CollisionWorld *scene, Box box);

/* Gathers and sweeps in one, for a single question. */
bool collision_cast_box(CollisionWorld *scene, Box box, Vec2 move, CollisionFilter ignore,
                        SweepHit *first);
