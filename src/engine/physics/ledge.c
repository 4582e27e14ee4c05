#include "physics/ledge.h"

/* In pixels. */
static const double FINGERS = 2; /* how far over the edge there must be something to hold */
static const double WALL_REACH = 1;

bool character_find_ledge(CollisionWorld *scene, const Body *body, int side, double above,
                          double below, Ledge *ledge) {
    if (character_wall_beside(scene, body, side, WALL_REACH) != side) return false;
    Box box = body_box(body);
    double front = side > 0 ? box.max.x : box.min.x;
    Box hand = point_box(vec(front + side * FINGERS, box.min.y - above - 4 * SKIN));
    const CollisionFilter ignore = {.loose = true, .one_ways = true};
    SweepHit top;
    if (!collision_cast_box(scene, hand, vec(0, above + below + 4 * SKIN), ignore, &top) ||
        top.gap < -SKIN || !normal_is_ground(top.normal))
        return false;
    *ledge = (Ledge){hand.max.y + top.time * (above + below + 4 * SKIN), top.solid->body};
    if (top.normal.x == 0) ledge->y = top.solid->bounds.min.y;

    /* There must be room to come up beside the ledge and onto it, with no hazard there. */
    Box standing =
        box_on_feet(vec(body->position.x, ledge->y - FINGERS * fabs(top.normal.x) * 2), body->size);
    Box way_up = box_swept(standing, vec(side * (WALL_REACH + FINGERS), 0));
    collision_query(scene, way_up);
    for (int i = 0; i < scene->near_count; i++) {
        const Solid *solid = scene->near[i];
        if (solid->kind != SOLID_ONE_WAY && solid_overlaps(solid, way_up)) return false;
    }
    return true;
}

bool character_has_headroom(CollisionWorld *scene, const Body *body, double height) {
    SweepHit ceiling;
    return !collision_cast_box(scene, body_box(body), vec(0, lesser(0, body->size.y - height)),
                               (CollisionFilter){.one_ways = true}, &ceiling) ||
           ceiling.gap >= height - body->size.y - SKIN;
}
