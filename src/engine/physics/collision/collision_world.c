#include "physics/collision/collision_world.h"

void collision_init(CollisionWorld *scene, Arena *arena, int body_capacity) {
    int most_solids = scene->geometry.solids.count + body_capacity;
    scene->index_of_id = ARENA_NEW(arena, int, body_capacity);
    scene->obstacles = ARENA_NEW(arena, Obstacle, body_capacity);
    scene->obstacle_grid = grid_new(arena, body_capacity, 2);
    scene->moving = ARENA_NEW(arena, Body *, body_capacity);
    scene->sleepers = ARENA_NEW(arena, Obstacle, body_capacity);
    scene->sleeper_grid = grid_new(arena, body_capacity, 2);
    scene->near = ARENA_NEW(arena, const Solid *, most_solids);
    scene->found = ARENA_NEW(arena, int, most_solids);
}

static inline bool is_current(const Obstacle *obstacle, const Body *body) {
    return obstacle->body == body && vec_is_same(obstacle->position, body->position) &&
           vec_is_same(obstacle->size, body->size) && obstacle->angle == body->angle &&
           (obstacle->solid.kind == SOLID_ONE_WAY) == body->one_way &&
           outline_is_same(&obstacle->outline, &body->outline);
}

static void make_obstacle(Obstacle *obstacle, Body *body) {
    obstacle->body = body;
    obstacle->position = body->position;
    obstacle->size = body->size;
    obstacle->angle = body->angle;
    obstacle->outline = body->outline;
    obstacle->solid = body_solid(body, obstacle->corners);
}

void collision_follow_moves(CollisionWorld *scene) {
    bool has_changed = false;
    scene->obstacle_count = scene->loose_count = 0;
    for (int i = 0; i < scene->moving_count; i++) {
        Body *body = scene->moving[i];
        if (body->kind != BODY_PLATFORM && body->kind != BODY_LOOSE) continue;
        Obstacle *obstacle = &scene->obstacles[scene->obstacle_count++];
        if (!is_current(obstacle, body)) make_obstacle(obstacle, body);
        obstacle->solid.loose = body->kind == BODY_LOOSE && !body->posed;
        Box reach = box_swept(obstacle->solid.bounds, vec_scale(body->moved, -1));
        has_changed |= !vec_is_same(reach.min, obstacle->reach.min) ||
                       !vec_is_same(reach.max, obstacle->reach.max);
        obstacle->reach = reach;
        scene->loose_count += obstacle->solid.loose;
    }
    if (has_changed || scene->obstacle_count != scene->obstacle_grid.count)
        grid_build(&scene->obstacle_grid, &scene->obstacles->reach, sizeof(Obstacle),
                   scene->obstacle_count);
}

void collision_rebuild(CollisionWorld *scene, Body *const *bodies, int count) {
    int moving = 0, sleepers = 0;
    bool has_changed = false;
    for (int i = 0; i < count; i++) {
        Body *body = bodies[i];
        scene->index_of_id[body->id] = i;
        if (!body_is_asleep(body)) {
            scene->moving[moving++] = body;
        } else if (!is_current(&scene->sleepers[sleepers++], body)) {
            make_obstacle(&scene->sleepers[sleepers - 1], body);
            has_changed = true;
        }
    }
    if (has_changed || sleepers != scene->sleeper_count)
        grid_build(&scene->sleeper_grid, &scene->sleepers->solid.bounds, sizeof(Obstacle),
                   sleepers);
    scene->bodies = bodies;
    scene->body_count = count;
    scene->moving_count = moving;
    scene->sleeper_count = sleepers;
    collision_follow_moves(scene);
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
    count = scene->sleeper_count ? grid_find(&scene->sleeper_grid, area, scene->found) : 0;
    for (int i = 0; i < count; i++)
        scene->near[scene->near_count++] = &scene->sleepers[scene->found[i]].solid;
    count = scene->obstacle_count ? grid_find(&scene->obstacle_grid, area, scene->found) : 0;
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
