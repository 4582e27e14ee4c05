/* Finds the volumes of a level's geometry, and gives its ladders their tops. */
#include "physics/collision/geometry.h"

const Surface *geometry_volume(const Geometry *geometry, Box box, SurfaceKind kind, Box *bounds) {
    const Surface *first = NULL;
    int first_index = 0;
    for (int i = geometry_find_volumes(geometry, box) - 1; i >= 0; i--) {
        int index = geometry->found_volumes[i];
        const Solid *volume = &geometry->volumes.items[index];
        const Surface *surface = geometry_surface(geometry, volume->surface);
        if (surface->type->kind != kind || !solid_overlaps(volume, box)) continue;
        if (bounds) *bounds = first ? box_union(*bounds, volume->bounds) : volume->bounds;
        if (first && index < first_index) continue; /* the one that is drawn in front wins */
        first = surface;
        first_index = index;
    }
    return first;
}

static const double FLOOR_THICKNESS = 1; /* px */

/* The top of the highest one-way floor in `area`, or INFINITY. */
static double floor_in(const Geometry *geometry, Box area, int *found) {
    double top = INFINITY;
    for (int i = grid_find(&geometry->grid, area, found) - 1; i >= 0; i--) {
        const Solid *solid = &geometry->solids.items[found[i]];
        if (solid->kind == SOLID_ONE_WAY && !solid->corner_count &&
            solid->bounds.min.y >= area.min.y && solid->bounds.min.y <= area.max.y)
            top = lesser(top, solid->bounds.min.y);
    }
    return top;
}

void geometry_top_ladders(Geometry *geometry, Arena *arena, double tile_height) {
    Arena scratch = {0};
    int *found = ARENA_NEW(&scratch, int, geometry->grid.count);
    LIST(Solid) floors = {0};
    for (int i = 0; i < geometry->volumes.count; i++) {
        Solid *volume = &geometry->volumes.items[i];
        Box box = volume->bounds;
        Vec2 top = vec(box_centre(box).x, box.min.y);
        if (geometry_surface(geometry, volume->surface)->type->kind != SURFACE_LADDER ||
            geometry_volume(geometry, point_box(vec(top.x, top.y - 0.5)), SURFACE_LADDER, NULL))
            continue;
        double floor = floor_in(geometry, (Box){{top.x, top.y - tile_height}, top}, found);
        if (!isinf(floor) && !volume->corner_count) volume->bounds.min.y = floor;
        else
            *LIST_PUSH(&scratch, &floors) = (Solid){{box.min, {box.max.x, top.y + FLOOR_THICKNESS}},
                                                    .body = NO_BODY,
                                                    .kind = SOLID_ONE_WAY};
    }
    for (int i = 0; i < floors.count; i++) *LIST_PUSH(arena, &geometry->solids) = floors.items[i];
    arena_free(&scratch);
}
