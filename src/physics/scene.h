/* Everything solid at this moment: the level's geometry, and the bodies that block, which are
 * called obstacles. All questions about what is where are put to the Scene.
 *
 * It holds no state. scene_survey works it out again from the bodies. */
#pragma once

#include "physics/body.h"
#include "physics/geometry.h"

typedef struct Obstacle {
    Box reach; /* where it is, and where it was a tick ago */
    Solid solid;
    Corner corners[4];
    Body *body;
} Obstacle;

typedef struct Scene {
    Geometry geometry;
    Body *const *bodies; /* by rising id */
    int body_count;
    int *index_of_id;
    Obstacle *obstacles;
    int obstacle_count, loose_count;
    Grid obstacle_grid;

    /* What scene_gather found last. */
    const Solid **near;
    int near_count;
    int *found;
} Scene;

/* Call once the geometry is built. Ids go from 0 to body_capacity - 1. */
void scene_init(Scene *scene, Arena *arena, int body_capacity);

/* Takes in where these bodies are now. It keeps the list. */
void scene_survey(Scene *scene, Body *const *bodies, int count);

/* NULL if no such body was surveyed. */
Body *scene_body(const Scene *scene, int id);

/* Collects the solids that meet `area`, for the sweeps that follow. */
void scene_gather(Scene *scene, Box area);

/* Which of the gathered solids count. Hazards never block. Zeroed, it leaves out nothing else. */
typedef struct Ignore {
    const Solid *solid;
    bool one_ways, loose, edges;
} Ignore;

/* The first gathered solid that stops the box. */
bool scene_sweep(const Scene *scene, Box box, Vec2 move, Ignore ignore, Touch *first);

/* A gathered block, and not a loose one, that the box is inside; or NULL. */
const Solid *scene_overlap(const Scene *scene, Box box);

/* Gathers and sweeps in one, for a single question. */
bool scene_probe(Scene *scene, Box box, Vec2 move, Ignore ignore, Touch *first);
