/* Gives an entity the shape that its object has in Tiled. */
#include "content/placing.h"
#include "physics/collision/convex.h"
#include "sim/entity_pool.h"

typedef struct Pieces {
    int count, point_count;
    Vec2 points[MAX_CONVEX_POINTS]; /* of the last */
} Pieces;

static void note_piece(void *context, const Vec2 *points, int count) {
    Pieces *pieces = context;
    pieces->count++;
    pieces->point_count = count;
    memcpy(pieces->points, points, (size_t)count * sizeof *points);
}

static void fill_box(Body *body, Box box) {
    body->size = box_size(box);
    body->position = vec(box_centre(box).x, box.max.y);
}

static void take_polygon(Body *body, const Object *object, Problems *problems) {
    Pieces pieces = {0};
    convex_pieces(object, place_object(object), note_piece, &pieces);
    if (pieces.count == 1 && pieces.point_count >= 3 && pieces.point_count <= MAX_OUTLINE_POINTS) {
        Outline outline;
        Box box = outline_from_points(&outline, pieces.points, pieces.point_count);
        if (outline_is_valid(&outline, box_size(box))) {
            body->outline = outline;
            fill_box(body, box);
            return;
        }
    }
    fail(problems, object->location,
         "the polygon of a %s must be convex, at least a pixel thick, and have at most %d corners",
         object->class, MAX_OUTLINE_POINTS);
}

void entity_take_placed_shape(const World *world, Entity *entity, Problems *problems) {
    const Object *object = entity_object(world, entity);
    if (object->shape == SHAPE_POLYGON) {
        take_polygon(&entity->body, object, problems);
    } else if (object->degrees != 0 && lesser(object->size.x, object->size.y) >= 1) {
        entity->body.size = object->size;
        entity->body.angle = radians_of(object->degrees);
        entity->body.position =
            vec_add(box_centre(object_bounds(world->level, object)), vec(0, object->size.y / 2));
    }
}
