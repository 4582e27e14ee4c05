#include "platform/rendering/outlines.h"

static const Colour SOLID_COLOURS[] = {[SOLID_BLOCK] = {255, 255, 255, 255},
                                       [SOLID_ONE_WAY] = {80, 255, 120, 255},
                                       [SOLID_HAZARD] = {255, 60, 60, 255}};
static const Colour ENTITY_COLOUR = {80, 190, 255, 255}, VOLUME_COLOUR = {200, 130, 255, 255},
                    DIMMING = {0, 0, 0, 90};

/* The right and bottom sides are drawn on the last pixel inside, not on the first one outside. */
static Vec2 pulled_in(Vec2 point, Box bounds) {
    return vec(clamp(point.x, bounds.min.x, bounds.max.x - 1),
               clamp(point.y, bounds.min.y, bounds.max.y - 1));
}

static void draw_solid(const Canvas *canvas, const Solid *solid, Colour colour) {
    if (!box_meets(solid->bounds, canvas->view)) return;
    Vec2 points[MAX_CONVEX_POINTS];
    int count = solid_points(solid, points);
    for (int i = 0; i < count; i++)
        canvas_line(canvas, pulled_in(points[i], solid->bounds),
                    pulled_in(points[(i + 1) % count], solid->bounds), colour);
}

void outlines_draw_level(const Canvas *canvas, const World *world, uint8_t alpha) {
    const Geometry *geometry = &world->physics.scene.geometry;
    canvas_fill(canvas, canvas->view, DIMMING);
    for (int i = geometry_find_volumes(geometry, canvas->view) - 1; i >= 0; i--)
        draw_solid(canvas, &geometry->volumes.items[geometry->found_volumes[i]],
                   colour_multiply(VOLUME_COLOUR, (Colour){255, 255, 255, alpha}));
    int *found = world->physics.scene.found;
    for (int i = geometry_find(geometry, canvas->view, found) - 1; i >= 0; i--) {
        const Solid *solid = &geometry->solids.items[found[i]];
        if (found[i] < geometry->solids.count - EDGE_WALL_COUNT)
            draw_solid(canvas, solid,
                       colour_multiply(SOLID_COLOURS[solid->kind], (Colour){255, 255, 255, alpha}));
    }
}

void outlines_draw(const Canvas *canvas, const World *world) {
    outlines_draw_level(canvas, world, 255);
    for (int i = 0; i < world->capacity; i++) {
        if (!world->entities[i].alive) continue;
        Corner corners[MAX_BODY_CORNERS];
        Solid solid = body_solid(&world->entities[i].body, corners);
        draw_solid(canvas, &solid, ENTITY_COLOUR);
    }
}
