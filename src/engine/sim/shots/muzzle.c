/* Where a shot starts. One that is wider than its owner would otherwise begin inside the floor, or
 * inside a wall at the owner's back, and end there at once. */
#include "sim/shots/impact.h"

static const double FLOOR_CLEARANCE = 1, WALL_CLEARANCE = 0.25; /* px */

enum { MOST_PUSHES = 4 };

/* The shortest push that takes a square out of a solid. It goes out by a face that its centre is
 * outside already, and so never through a thin wall. Zero if the two are apart. */
static Vec2 push_out_of(const Solid *solid, Vec2 centre, double half) {
    Face of_square[MAX_FACES], of_centre[MAX_FACES], best = {.gap = -INFINITY};
    int count = solid_faces(solid, box_around(centre, vec(half, half)), of_square);
    solid_faces(solid, (Box){centre, centre}, of_centre);
    for (int i = 0; i < count; i++)
        if (of_centre[i].gap > 0 && of_square[i].gap > best.gap) best = of_square[i];
    return best.gap > SKIN || isinf(best.gap) ? vec(0, 0)
                                              : vec_scale(best.normal, WALL_CLEARANCE - best.gap);
}

static Vec2 next_push(CollisionWorld *scene, Vec2 centre, double half) {
    collision_query(scene, box_around(centre, vec(half + SKIN, half + SKIN)));
    Vec2 push = vec(0, 0);
    for (int i = 0; i < scene->near_count && vec_is_zero(push); i++)
        if (scene->near[i]->kind == SOLID_BLOCK) push = push_out_of(scene->near[i], centre, half);
    return push;
}

static bool can_move(CollisionWorld *scene, Vec2 from, Vec2 to) {
    SweepHit touch;
    return !collision_cast_box(scene, box_around(from, vec(2 * SKIN, 2 * SKIN)), vec_sub(to, from),
                               (CollisionFilter){.one_ways = true, .loose = true}, &touch);
}

Vec2 shot_clear_origin(World *world, const Entity *owner, const ShotKind *kind, Vec2 origin) {
    CollisionWorld *scene = &world->physics.scene;
    double half = shot_kind_half_width(kind), feet = owner->body.position.y;
    Vec2 clear = origin;
    if (origin.y < feet) clear.y = lesser(origin.y, feet - half - FLOOR_CLEARANCE);
    if (clear.y != origin.y && !can_move(scene, origin, clear)) clear = origin;
    for (int pushes = 0; pushes <= MOST_PUSHES; pushes++) {
        Vec2 push = next_push(scene, clear, half);
        if (vec_is_zero(push)) return clear;
        if (!can_move(scene, clear, vec_add(clear, push))) break;
        clear = vec_add(clear, push);
    }
    return origin; /* it does not fit here */
}
