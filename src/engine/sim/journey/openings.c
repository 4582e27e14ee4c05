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

/* Whether a player could get out above the map's top, where there is no other map. */
static bool is_open_to_the_sky(const World *world, Vec2 size) {
    Box map = level_bounds(world->level);
    for (int step = 0; step < box_size(map).x / STEP; step++) {
        Vec2 point = {map.min.x + (step + 0.5) * STEP, map.min.y - SKIN};
        if (!level_neighbour_at(world->level, point) &&
            !is_in_a_wall(&world->physics.scene, box_around(point, vec_scale(size, 0.5))))
            return true;
    }
    return world->level->is_infinite;
}

Openings openings_find(const World *world, Vec2 size, Arena *arena) {
    Openings openings = {0};
    Box map = level_bounds(world->level), out = box_grow(map, SKIN);
    if (!world->level->neighbours.count) return openings;
    double top = map.min.y - (is_open_to_the_sky(world, size) ? size.y + 2 * STEP : 0);
    const Box sides[] = {{{out.min.x, top}, {out.min.x, map.max.y}},
                         {{out.max.x, top}, {out.max.x, map.max.y}},
                         {{map.min.x, out.min.y}, {map.max.x, out.min.y}},
                         {{map.min.x, out.max.y}, {map.max.x, out.max.y}}};
    for (int i = 0; i < COUNT_OF(sides); i++) search_side(&openings, arena, world, sides[i], size);
    return openings;
}

bool openings_find_start(const World *world, Vec2 *feet) {
    for (int i = MAX_PLAYERS; i < world->first_spare; i++) {
        if (!entity_type(world, &world->as_placed[i])->is_passage) continue;
        *feet = world->as_placed[i].body.position;
        return true;
    }
    Arena arena = {0};
    /* The player has no size until it has spawned, so most of a tile stands in for it. */
    Vec2 size = vec_scale(vec(world->level->tile_width, world->level->tile_height), 0.875);
    Box inside = level_bounds(world->level);
    Openings openings = openings_find(world, size, &arena);
    if (openings.count) {
        Box area = openings.items->area;
        *feet = vec(clamp(box_centre(area).x, inside.min.x + size.x / 2, inside.max.x - size.x / 2),
                    clamp(area.max.y + size.y / 2, inside.min.y, inside.max.y));
    }
    arena_free(&arena);
    return openings.count > 0;
}
