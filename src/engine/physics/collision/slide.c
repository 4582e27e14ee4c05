#include "physics/collision/slide.h"

enum { MAX_SLIDES = 6, MAX_WAYS_OUT = 16 };

/* Far enough past an edge to be clearly over it, in pixels. */
static const double TOEHOLD = 1.0 / 16;

static const double OVERHANG_SINE = 0.25; /* a wall that leans over by 15 degrees */

static bool sweep(const Slide *slide, Vec2 from, Vec2 move, SweepHit *touch) {
    return collision_sweep(slide->scene, box_on_feet(from, slide->body->size), move, slide->ignore,
                           touch);
}

void slide_look_ahead(Slide *slide, Vec2 move) {
    const Body *body = slide->body;
    double reach = (fabs(move.x) + fabs(move.y)) * STEEPEST_GROUND_SLOPE + 1;
    reach += greater(body->ledge_reach, body->corner_reach);
    collision_query(slide->scene, box_grow(body_box(body), reach));
}

/* Moves a body up to the solid that it hit. Against an upright or level face the position is
 * assigned, not added to, so that it has no rounding error. */
static void go_to_touch(Body *body, Vec2 move, const SweepHit *touch) {
    Box solid = touch->solid->bounds;
    body->position = vec_along(body->position, move, touch->time);
    if (touch->gap < -SKIN) return;
    if (touch->normal.x == 0)
        body->position.y = touch->normal.y < 0 ? solid.min.y : solid.max.y + body->size.y;
    if (touch->normal.y == 0)
        body->position.x =
            touch->normal.x < 0 ? solid.min.x - body->size.x / 2 : solid.max.x + body->size.x / 2;
}

/* Tries up, forward and down, and takes the step if that ends on ground. Not while rising, where
 * it would add to the height of a jump. */
bool slide_climb_ledge(Slide *slide, const SweepHit *wall, Vec2 move) {
    Body *body = slide->body;
    if (!slide->forgives || body->drive.y < 0 || move.x * wall->normal.x >= 0) return false;

    SweepHit touch;
    double rise = body->ledge_reach + SKIN;
    if (sweep(slide, body->position, vec(0, -rise), &touch)) rise *= touch.time;
    Vec2 above = vec(body->position.x, body->position.y - rise);
    Vec2 forward = vec(sign_of(move.x) * TOEHOLD, 0);
    if (sweep(slide, above, forward, &touch)) return false;
    if (!sweep(slide, vec_add(above, forward), vec(0, rise), &touch)) return false;
    if (!normal_is_ground(touch.normal) || touch.gap < -SKIN) return false;
    body->position.y = above.y + rise * touch.time;
    return true;
}

static bool round_corner(Slide *slide, const SweepHit *ceiling, Vec2 move) {
    Body *body = slide->body;
    Box box = body_box(body), solid = ceiling->solid->bounds;
    double left = solid.min.x - box.max.x, right = solid.max.x - box.min.x;
    Vec2 nudge = vec(-left < right ? left : right, 0);
    if (!slide->forgives || fabs(nudge.x) > body->corner_reach + SKIN || nudge.x * move.x < 0)
        return false;

    SweepHit touch;
    Vec2 beside = vec_add(body->position, nudge);
    if (sweep(slide, body->position, nudge, &touch) && touch.order < 1) return false;
    if (sweep(slide, beside, vec(0, -TOEHOLD), &touch)) return false;
    body->position = beside;
    return true;
}

/* A loose body in the way is not recorded: Chipmunk settles that in the next tick, and needs the
 * character's speed to do it. */
static Vec2 turn_aside(Slide *slide, const SweepHit *touch, Vec2 move) {
    Vec2 normal = touch->normal;
    if (normal_is_ground(normal)) return vec(move.x, -move.x * normal.x / normal.y);
    if (normal_is_ceiling(normal)) {
        if (move.y < 0 && round_corner(slide, touch, move)) return move;
        slide->ceiling |= !touch->solid->loose;
        return vec(move.x, greater(0, -move.x * normal.x / normal.y));
    }
    if (move.y < 0 && normal.y > OVERHANG_SINE) { /* following it would throw the jump sideways */
        slide->ceiling |= !touch->solid->loose;
        return vec(0, 0);
    }
    if (slide_climb_ledge(slide, touch, move)) return vec(move.x, 0);
    if (!touch->solid->loose) slide->wall = -sign_of(normal.x);
    return slide->walks ? vec(0, 0) : vec(-move.y * normal.y / normal.x, move.y);
}

bool slide_until_touch(Slide *slide, Vec2 move, SweepHit *touch) {
    Body *body = slide->body;
    bool touches = sweep(slide, body->position, move, touch);
    if (touches) go_to_touch(body, move, touch);
    else body->position = vec_add(body->position, move);
    return touches;
}

void slide_move(Slide *slide, Vec2 move) {
    for (int slides = 0; slides < MAX_SLIDES && !vec_is_zero(move); slides++) {
        SweepHit touch;
        if (!slide_until_touch(slide, move, &touch)) return;
        move = turn_aside(slide, &touch, vec_scale(move, 1 - touch.time));
    }
}

/* In the bottom of a V, neither side is ground, yet one cannot fall and must be able to jump. */
static bool is_wedged(const Slide *slide, const SweepHit *side) {
    SweepHit other;
    Vec2 down_the_side = vec(fabs(side->normal.y) * sign_of(side->normal.x), fabs(side->normal.x));
    return side->gap < 2 * SKIN &&
           sweep(slide, slide->body->position, vec_scale(down_the_side, 4 * SKIN), &other);
}

bool slide_find_ground(const Slide *slide, double reach, SweepHit *ground) {
    if (!sweep(slide, slide->body->position, vec(0, reach), ground)) return false;
    if (normal_is_ground(ground->normal)) return true;
    if (!is_wedged(slide, ground)) return false;
    ground->gap = 0;
    return true;
}

void slide_onto(Slide *slide, const SweepHit *ground) {
    Body *body = slide->body;
    if (ground->gap == 0) return;
    Vec2 move = vec(0, ground->gap / -ground->normal.y);
    SweepHit above;
    if (ground->gap < -SKIN) { /* a loose body has come up into it, by any distance */
        slide_look_ahead(slide, move);
        if (sweep(slide, body->position, move, &above)) move.y *= above.time;
    } else if (ground->normal.x == 0) {
        body->position.y = ground->solid->bounds.min.y;
        return;
    }
    body->position.y += move.y;
}

static double distance_to_clear(const Slide *slide, Vec2 way, double reach) {
    double distance = 0;
    for (int i = 0; i < MAX_WAYS_OUT && distance <= reach; i++) {
        Box box = box_shift(body_box(slide->body), vec_scale(way, distance));
        const Solid *solid = collision_overlap(slide->scene, box);
        if (!solid) return distance;
        distance += solid_way_out(solid, box, way);
    }
    return INFINITY;
}

bool slide_free(Slide *slide, double reach) {
    static const Vec2 WAYS[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    collision_query(slide->scene, box_grow(body_box(slide->body), reach + 1));
    double shortest = INFINITY;
    Vec2 best = {0};
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        double distance = distance_to_clear(slide, WAYS[i], reach);
        if (distance >= shortest) continue;
        shortest = distance;
        best = vec_scale(WAYS[i], distance);
    }
    slide->body->position = vec_add(slide->body->position, best);
    return shortest <= reach;
}

void slide_stand_on(Slide *slide, const SweepHit *ground) {
    Contacts *contacts = &slide->body->contacts;
    slide_onto(slide, ground);
    contacts->grounded = true;
    contacts->ground = ground->solid->body;
    contacts->ground_normal = ground->normal;
    contacts->on_one_way = ground->solid->kind == SOLID_ONE_WAY;
    contacts->surface = ground->solid->surface;
}

void slide_leave_ground(Body *body) {
    Contacts *contacts = &body->contacts;
    contacts->grounded = contacts->on_one_way = false;
    contacts->ground = NO_BODY;
    contacts->surface = 0;
    contacts->ground_normal = vec(0, 0);
}

void slide_notice_hazards(const CollisionWorld *scene, Body *body, Vec2 from) {
    for (int i = 0; i < scene->near_count; i++) {
        double time;
        if (scene->near[i]->kind == SOLID_HAZARD &&
            solid_is_crossed(scene->near[i], box_on_feet(from, body->size),
                             vec_sub(body->position, from), &time))
            body->contacts.hazard = true;
    }
}

bool slide_find_ground_ahead(const Slide *slide, Vec2 from, double stride, SweepHit *ground) {
    const Body *body = slide->body;
    double level_reach = greater(0, from.y - body->position.y) + GROUND_GRIP;
    return slide_find_ground(slide, level_reach + fabs(stride) * STEEPEST_GROUND_SLOPE, ground) &&
           (ground->normal.x != 0 || body->contacts.ground_normal.x != 0 ||
            ground->gap <= level_reach);
}
