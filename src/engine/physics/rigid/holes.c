/* Lets a box drop into a hole that only just fits it.
 *
 * A real one would tip as its middle passed the edge, and jam across the hole or skate over it. But
 * a level's designer who leaves a gap of one tile for a crate of one tile expects it to go in. So
 * once its middle is over such a hole, the box is kept upright, slides on until it lines up, and
 * falls. */
#include "physics/rigid/space.h"

static const double MOST_TILT = 0.2;  /* radians from upright */
static const double WIDEST = 2;       /* in the box's widths; into a wider hole it can tumble */
static const double TOP_SPEED = 240;  /* px/s; a faster box flies across */
static const double SLIDE_SPEED = 40; /* px/s */
static const double RIGHTING_TIME = 0.05;
/* In pixels. */
static const double PROBE_DEPTH = 1, TOLERANCE = 0.01;

static double tilt_of(const Body *body) {
    return body->angle - round(body->angle / (PI / 2)) * (PI / 2);
}

/* Whether the level is beside the box, and not under the middle of it. */
static bool overhangs(const CollisionWorld *scene, Vec2 below) {
    bool is_beside = false;
    for (int i = 0; i < scene->near_count; i++) {
        const Solid *solid = scene->near[i];
        if (solid->kind == SOLID_HAZARD) continue;
        if (box_holds(solid->bounds, below) && solid_overlaps(solid, point_box(below)))
            return false;
        is_beside |= solid->body == NO_BODY;
    }
    return is_beside;
}

/* The distance to an upright wall of the level, or INFINITY. It leaves scene->near as it is. */
static double distance_to_wall(const CollisionWorld *scene, Vec2 from, double reach) {
    const Geometry *geometry = &scene->geometry;
    Vec2 move = vec(reach, 0);
    double nearest = INFINITY;
    bool is_upright = false;
    for (int i = geometry_find(geometry, box_swept(point_box(from), move), scene->found);
         i-- > 0;) {
        const Solid *solid = &geometry->solids.items[scene->found[i]];
        SweepHit hit;
        if (solid->kind != SOLID_BLOCK || !solid_sweep(solid, point_box(from), move, &hit) ||
            hit.gap >= nearest)
            continue;
        nearest = hit.gap;
        is_upright = hit.normal.y == 0;
    }
    return is_upright ? nearest + 2 * SKIN : INFINITY;
}

Hole hole_under(const CollisionWorld *scene, const Body *body) {
    if (body->outline.is_round || body->outline.count || fabs(tilt_of(body)) > MOST_TILT ||
        fabs(body->velocity.x) > TOP_SPEED)
        return (Hole){0};
    bool is_on_its_side = fmod(round(body->angle / (PI / 2)), 2) != 0;
    Vec2 size = is_on_its_side ? vec(body->size.y, body->size.x) : body->size;
    Vec2 below = vec_add(body_centre(body), vec(0, size.y / 2 + PROBE_DEPTH));
    if (!overhangs(scene, below)) return (Hole){0};
    double left = distance_to_wall(scene, below, -WIDEST * size.x),
           right = distance_to_wall(scene, below, WIDEST * size.x);
    if (left + right < size.x - TOLERANCE || left + right >= WIDEST * size.x) return (Hole){0};
    double least = below.x - left + size.x / 2;
    return (Hole){true, least, greater(least, below.x + right - size.x / 2)};
}

void hole_guide(SpaceBody *member, double dt) {
    const Body *body = member->body;
    double x = body->position.x, speed = body->velocity.x;
    if (x < member->hole.left - TOLERANCE) speed = greater(speed, SLIDE_SPEED);
    if (x > member->hole.right + TOLERANCE) speed = lesser(speed, -SLIDE_SPEED);
    cpBodySetVelocity(member->solver_body, cpv(speed, body->velocity.y));
    cpBodySetMoment(member->solver_body, INFINITY);
    cpBodySetAngularVelocity(member->solver_body, -tilt_of(body) / greater(RIGHTING_TIME, dt));
}

void hole_stop(SpaceBody *member) {
    Body *body = member->body;
    double x = body->position.x, most = member->move.x > 0 ? greater(0, member->hole.right - x)
                                                           : greater(0, x - member->hole.left);
    if (fabs(member->move.x) <= most) return;
    member->move.x = copysign(most, member->move.x);
    body->velocity.x = 0;
}
