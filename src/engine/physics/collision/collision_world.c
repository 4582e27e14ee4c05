#include "physics/collision/collision_world.h"

void collision_init(CollisionWorld *scene, Arena *arena, int body_capacity) {
    int most_solids = scene->geometry.solids.count + body_capacity;
    scene->index_of_id = ARENA_NEW(arena, int, body_capacity);
    scene->obstacles = ARENA_NEW(arena, Obstacle, body_capacity);
    scene->obstacle_grid = grid_new(arena, body_capacity, 2);
    scene->near = ARENA_NEW(arena, const Solid *, most_solids);
    scene->found = ARENA_NEW(arena, int, most_solids);
}

void collision_rebuild(CollisionWorld *scene, Body *const *bodies, int count) {
    scene->bodies = bodies;
    scene->body_count = count;
    scene->obstacle_count = scene->loose_count = 0;
    for (int i = 0; i < count; i++) {
        Body *body = bodies[i];
        scene->index_of_id[body->id] = i;
        if (body->kind != BODY_PLATFORM && body->kind != BODY_LOOSE) continue;
        Obstacle *obstacle = &scene->obstacles[scene->obstacle_count++];
        obstacle->body = body;
        obstacle->solid = body_solid(body, obstacle->corners);
        obstacle->reach = box_swept(obstacle->solid.bounds, vec_scale(body->moved, -1));
        scene->loose_count += obstacle->solid.loose;
    }
    grid_build(&scene->obstacle_grid, &scene->obstacles->reach, sizeof(Obstacle),
               scene->obstacle_count);
}

Body *collision_find_body(const CollisionWorld *scene, int id) {
    if (id == NO_BODY) return NULL;
    int index = scene->index_of_id[id]; /* may be left over from an earlier rebuild */
    return index < scene->body_count && scene->bodies[index]->id == id ? scene->bodies[index]
                                                                       : NULL;
}

void collision_query(CollisionWorld *scene, Box area) {
    int count = geometry_find(&scene->geometry, area, scene->found);
    for (int i = 0; i < count; i++) scene->near[i] = &scene->geometry.solids.items[scene->found[i]];
    scene->near_count = count;
    if (scene->obstacle_count == 0) return;
    count = grid_find(&scene->obstacle_grid, area, scene->found);
    for (int i = 0; i < count; i++)
        scene->near[scene->near_count++] = &scene->obstacles[scene->found[i]].solid;
}

static bool is_ignored(const Solid *solid, CollisionFilter ignore) {
    return solid->kind == SOLID_HAZARD || solid == ignore.solid ||
           (ignore.one_ways && solid->kind == SOLID_ONE_WAY) || (ignore.loose && solid->loose) ||
           (ignore.edges && solid->is_edge);
}

bool collision_sweep(const CollisionWorld *scene, Box box, Vec2 move, CollisionFilter ignore,
                     SweepHit *first) {
    bool is_hit = false;
    for (int i = 0; i < scene->near_count; i++) {
        SweepHit touch;
        if (is_ignored(scene->near[i], ignore) || !solid_sweep(scene->near[i], box, move, &touch))
            continue;
        if (!is_hit || sweep_hit_is_before(&touch, first)) *first = touch;
        is_hit = true;
    }
    return is_hit;
}

const Solid *collision_overlap(const CollisionWorld *scene, Box box) {
    Box inner = box_grow(box, -SKIN);
    for (int i = 0; i < scene->near_count; i++) {
        const Solid *solid = scene->near[i];
        if (solid->kind == SOLID_BLOCK && !solid->loose && box_meets(solid->bounds, inner) &&
            solid_overlaps(solid, box))
            return solid;
    }
    return NULL;
}

bool collision_cast_box(CollisionWorld *scene, Box box, Vec2 move, CollisionFilter ignore,
                        SweepHit *first) {
    collision_query(scene, box_grow(box_swept(box, move), SKIN));
    return collision_sweep(scene, box, move, ignore, first);
}
