#include "sim/journey/openings.h"

static const double STEP = 2; /* px between the points that are tried */

static bool is_in_a_wall(const CollisionWorld *scene, Box box) {
    for (int i = geometry_find(&scene->geometry, box, scene->found) - 1; i >= 0; i--) {
        const Solid *solid = &scene->geometry.solids.items[scene->found[i]];
        if (solid->kind == SOLID_BLOCK && solid_overlaps(solid, box)) return true;
    }
    return false;
}

static void search_side(Openings *openings, Arena *arena, const World *world, Box side, Vec2 size) {
    Vec2 length = box_size(side), way = length.x > 0 ? vec(1, 0) : vec(0, 1);
    const Neighbour *last = NULL;
    for (int step = 0; step < (length.x + length.y) / STEP; step++) {
        Vec2 point = vec_along(side.min, way, (step + 0.5) * STEP);
        const Neighbour *neighbour = level_neighbour_at(world->level, point);
        if (neighbour &&
            is_in_a_wall(&world->physics.scene, box_around(point, vec_scale(size, 0.5))))
            neighbour = NULL;
        if (neighbour && neighbour != last)
            *LIST_PUSH(arena, openings) = (Opening){{point, point}, neighbour};
        if (neighbour) openings->items[openings->count - 1].area.max = point;
        last = neighbour;
    }
}

Openings openings_find(const World *world, Vec2 size, Arena *arena) {
    Openings openings = {0};
    Box map = level_bounds(world->level), out = box_grow(map, SKIN);
    const Box sides[] = {{{out.min.x, map.min.y}, {out.min.x, map.max.y}},
                         {{out.max.x, map.min.y}, {out.max.x, map.max.y}},
                         {{map.min.x, out.min.y}, {map.max.x, out.min.y}},
                         {{map.min.x, out.max.y}, {map.max.x, out.max.y}}};
    for (int i = 0; i < COUNT_OF(sides) && world->level->neighbours.count; i++)
        search_side(&openings, arena, world, sides[i], size);
    return openings;
}
