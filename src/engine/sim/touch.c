/* Whether a player touches an entity, or can reach it: the boxes meet, and no wall or floor is in
 * between. */
#include "sim/world.h"

/* In pixels. */
static const double BASE_HEIGHT = 4;  /* above its feet, where an entity is taken to be */
static const double INSET = 0.25;     /* keeps a point that is in a box off that box's edge */
static const double WIDEST_CRACK = 2; /* between two bodies that are joined */

enum { MOST_SOLIDS_AROUND_BASE = 8 };

static bool is_jointed(const Physics *physics, const Solid *solid) {
    return solid->loose && physics_is_jointed(physics, solid->body);
}

/* One-way floors block only a line that comes down on them. A loose body blocks only if a joint
 * holds it, and for those the line is widened, so that it cannot pass between a bridge's logs. */
static bool is_line_clear(Physics *physics, Vec2 from, Vec2 to) {
    CollisionWorld *scene = &physics->scene;
    Vec2 move = vec_sub(to, from);
    Box wide = box_around(from, vec(WIDEST_CRACK / 2, 2 * SKIN));
    SweepHit touch;
    collision_query(scene, box_grow(box_swept(wide, move), SKIN));
    for (int i = 0; i < scene->near_count; i++)
        if (is_jointed(physics, scene->near[i]) && solid_sweep(scene->near[i], wide, move, &touch))
            return false;
    return !collision_sweep(scene, point_box(from), move, (CollisionFilter){.loose = true}, &touch);
}

static const Solid *solid_at(Physics *physics, Vec2 point) {
    CollisionWorld *scene = &physics->scene;
    collision_query(scene, point_box(point));
    for (int i = 0; i < scene->near_count; i++) {
        const Solid *solid = scene->near[i];
        if (solid->kind != SOLID_HAZARD && (!solid->loose || is_jointed(physics, solid)) &&
            solid_overlaps(solid, point_box(point)))
            return solid;
    }
    return NULL;
}

/* The point just above its feet, or just above the ground that it is sunk in. Returns false if it
 * is buried to its top. */
static bool find_base(Physics *physics, const Body *body, Vec2 *base) {
    *base = vec(body->position.x, body->position.y - lesser(BASE_HEIGHT, body->size.y / 2));
    for (int i = 0; i < MOST_SOLIDS_AROUND_BASE && base->y > body_box(body).min.y; i++) {
        const Solid *solid = solid_at(physics, *base);
        if (!solid) return true;
        base->y -= solid_way_out(solid, point_box(*base), vec(0, -1)) + INSET;
    }
    return false;
}

/* A bodiless entity's box may reach through a floor or a wall into the next room, as a checkpoint's
 * does. Only the part that is open to its base counts. The way there may turn one corner, so that
 * the edge of a step does not hide it. */
static bool is_open_to_base(Physics *physics, const Body *body, Vec2 point) {
    Vec2 base, level_with_base, over_base;
    if (!find_base(physics, body, &base)) return true;
    level_with_base = vec(point.x, base.y);
    over_base = vec(base.x, point.y);
    return (is_line_clear(physics, point, over_base) && is_line_clear(physics, over_base, base)) ||
           (is_line_clear(physics, point, level_with_base) &&
            is_line_clear(physics, level_with_base, base));
}

/* A box that was drawn larger in Tiled is a region, all of which its maker means to count. */
static bool walls_hide(const EntityType *type, const Body *body) {
    return body->kind == BODY_NONE && !type->cuts_through_walls && body->size.x <= type->size.x &&
           body->size.y <= type->size.y;
}

bool entity_is_touched(World *world, const Entity *entity, const Entity *toucher) {
    Vec2 moved = toucher->body.moved;
    Box end = body_box(&toucher->body), start = box_shift(end, vec_scale(moved, -1));
    Solid solid = {.bounds = body_box(&entity->body)};
    double time;
    if (entity == toucher || entity->doomed || !solid_is_crossed(&solid, start, moved, &time))
        return false;
    if (!walls_hide(entity_type(world, entity), &entity->body)) return true;

    Box meeting = solid_overlaps(&solid, end) ? end : box_shift(start, vec_scale(moved, time));
    Vec2 point = box_nearest(box_grow(meeting, -INSET), entity->body.position);
    return is_open_to_base(&world->physics, &entity->body, point);
}

bool entity_can_reach(const World *world, const Entity *from, const Entity *to) {
    Box own = box_grow(body_box(&from->body), -INSET),
        other = box_grow(body_box(&to->body), -INSET);
    Vec2 start = box_nearest(own, box_centre(other));
    return flight_is_clear(&world->physics.scene, start, box_nearest(other, start));
}
