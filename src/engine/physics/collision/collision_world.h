/* Everything that is solid at this moment: the level's geometry, and the obstacles, which are the
 * platforms and loose bodies. Every collision query goes through a CollisionWorld.
 *
 * Nothing in it has to be saved, since collision_rebuild works it out again from the bodies. */
#pragma once

#include "physics/body.h"
#include "physics/collision/geometry.h"

typedef struct Obstacle {
    Box reach; /* covers where it is now and where it was a tick ago */
    Solid solid;
    Body *body;
    /* The pose that `solid` was made from, so that it is made again only after a change. */
    Vec2 position, size;
    double angle;
    Outline outline;
    Corner corners[MAX_BODY_CORNERS];
} Obstacle;

typedef struct CollisionWorld {
    Geometry geometry;
    Body *const *bodies; /* by rising id */
    int body_count;
    int *index_of_id;

    /* The bodies that are awake, and the obstacles among them. */
    Body **moving;
    int moving_count;
    Obstacle *obstacles;
    int obstacle_count, loose_count;
    Grid obstacle_grid;

    /* These are a cache: the grid is built again only when one of them has changed. */
    Obstacle *sleepers;
    int sleeper_count;
    Grid sleeper_grid;

    /* What collision_query found last. */
    const Solid **near;
    int near_count;
    int *found;
} CollisionWorld;

/* Call once the geometry is built. Ids go from 0 to body_capacity - 1. */
void collision_init(CollisionWorld *scene, Arena *arena, int body_capacity);

/* Rebuilds the broad phase from where these bodies are now. The list must outlive the next
 * queries. */
void collision_rebuild(CollisionWorld *scene, Body *const *bodies, int count);

/* A quicker collision_rebuild, for when bodies have moved but none has woken or fallen asleep. */
void collision_follow_moves(CollisionWorld *scene);

/* The body with this id, or NULL if it was not in the last collision_rebuild. */
Body *collision_find_body(const CollisionWorld *scene, int id);

/* Lists the solids near `area` in scene->near, for collision_sweep and collision_overlap to use. */
void collision_query(CollisionWorld *scene, Box area);

/* The solids that a sweep ignores: one particular solid, and whole classes of them. Hazards are
 * always ignored. */
typedef struct CollisionFilter {
    const Solid *solid;
    bool one_ways, loose, edges;
} CollisionFilter;

/* Finds the first solid of the last collision_query that stops a moving box. False if none does. */
bool collision_sweep(const CollisionWorld *scene, Box box, Vec2 move, CollisionFilter ignore,
                     SweepHit *first);

/* A blocking solid of the last collision_query that the box is inside, or NULL. Loose bodies and
 * one-way floors do not count. */
const Solid *collision_overlap(const CollisionWorld *scene, Box box);

/* Does collision_query and then collision_sweep, for a single move. */
bool collision_cast_box(CollisionWorld *scene, Box box, Vec2 move, CollisionFilter ignore,
                        SweepHit *first);
