/* Moves the loose bodies and the balls by what the solver found.
 *
 * Chipmunk sees only what already overlaps, so a falling crate would sink by a whole tick's move,
 * and pass through a thin floor. A fast body is therefore swept as well, and stopped just inside
 * what it meets, where the solver finds it in the next tick with all its speed. */
#include "core/limits.h"
#include "physics/rigid/space.h"

static const double TOP_SPEED = 1200; /* px/s */
static const double TOP_SPIN = 30;    /* radians/s */
static const double SINK = 0.3;       /* px; enough for rounded corners to touch */
static const double CORE_SHARE = 0.2; /* half the width of a body's core, over its own */

/* The solid in the frame of a body with this centre and rotation. There the body is an upright box,
 * which can be swept. The result keeps `corners`. */
static Solid in_body_frame(const Solid *solid, Vec2 centre, Vec2 rotation, Corner *corners) {
    Vec2 points[MAX_CONVEX_POINTS];
    int count = solid_points(solid, points);
    for (int i = 0; i < count; i++) points[i] = vec_unrotate(vec_sub(points[i], centre), rotation);
    return solid_from_points(points, count, corners);
}

/* Shortens the part of `move` that goes into the solid, which itself moves by `other_move`. */
static Vec2 stop_at(const Body *body, Vec2 move, const Solid *solid, Vec2 other_move) {
    Vec2 rotation = vec_rotation(body->angle);
    Corner corners[MAX_CONVEX_POINTS];
    Solid local = in_body_frame(solid, body_centre(body), rotation, corners);
    /* For a ball, the square that fits inside it. */
    Vec2 half = vec_scale(body->size, body->kind == BODY_BALL ? 0.35 : 0.5);
    half = vec(greater(half.x - SINK, SINK), greater(half.y - SINK, SINK));

    SweepHit touch;
    Vec2 closing = vec_sub(move, other_move);
    if (!solid_sweep(&local, box_around(vec(0, 0), half), vec_unrotate(closing, rotation),
                     &touch) ||
        touch.gap <= SKIN)
        return move;
    Vec2 normal = vec_rotate(touch.normal, rotation);
    if (solid->kind == SOLID_ONE_WAY && !normal_is_ground(normal)) return move;
    double excess = -vec_dot(closing, normal) * (1 - touch.time);
    /* A platform pushes it on. Anything else stops by a sweep of its own. */
    if (solid->loose) excess = clamp(-vec_dot(move, normal), 0, excess);
    return vec_along(move, normal, excess);
}

static Vec2 move_of(const Space *space, const Solid *solid) {
    const Body *body = collision_find_body(space->scene, solid->body);
    if (!body) return vec(0, 0);
    if (solid->loose) return space_find_body(space, body->id)->move;
    return vec_scale(body->velocity, space->step.dt);
}

static Vec2 stop_at_characters(const Space *space, const Body *body, Vec2 move, Box area) {
    const CollisionWorld *scene = space->scene;
    for (int i = 0; i < scene->body_count; i++) {
        const Body *other = scene->bodies[i];
        if (other->kind != BODY_CHARACTER || !box_meets(area, body_box(other)) ||
            other->contacts.ground == body->id)
            continue;
        Vec2 velocity = other->contacts.grounded ? vec(other->drive.x, 0) : other->drive;
        move = stop_at(body, move, &(Solid){.bounds = body_box(other), .loose = true},
                       vec_scale(velocity, space->step.dt));
    }
    return move;
}

static Vec2 sweep_move(Space *space, const Body *body, Box bounds, Vec2 move) {
    if (vec_length(move) < SINK) return move;
    CollisionWorld *scene = space->scene;
    Box area = box_grow(box_swept(bounds, move), SINK);
    if (body->kind != BODY_BALL) move = stop_at_characters(space, body, move, area);
    collision_query(scene, area);
    /* Backwards, so that the level's own solids, which are listed first, are applied last. */
    for (int i = scene->near_count - 1; i >= 0; i--) {
        const Solid *solid = scene->near[i];
        if (solid->body != body->id && solid->kind != SOLID_HAZARD)
            move = stop_at(body, move, solid, move_of(space, solid));
    }
    return move;
}

/* Once a corner touches, stop_at leaves the body to the solver, and a fast one could then tumble on
 * through a thin wall. So its core, a square that is inside it at any angle, is swept too. */
static Vec2 stop_core_at(const Body *body, Vec2 move, const Solid *solid, Vec2 other_move) {
    double half = CORE_SHARE * lesser(body->size.x, body->size.y);
    Vec2 closing = vec_sub(move, other_move);
    SweepHit touch;
    if (!solid_sweep(solid, box_around(body_centre(body), vec(half, half)), closing, &touch))
        return move;
    return vec_along(move, touch.normal, -vec_dot(closing, touch.normal) * (1 - touch.time));
}

/* How a body lies against a one-way floor. */
typedef struct FloorContact {
    Face top;     /* the floor's; its gap is negative by as much as the body has sunk in */
    bool is_over; /* and not off to one side */
} FloorContact;

static FloorContact contact_with_floor(const Solid *floor, const Body *body, Vec2 move,
                                       double turn) {
    Vec2 rotation = vec_rotation(body->kind == BODY_BALL ? 0 : body->angle + turn);
    Corner corners[MAX_CONVEX_POINTS];
    Face faces[MAX_FACES];
    Solid local = in_body_frame(floor, vec_add(body_centre(body), move), rotation, corners);
    int count = solid_faces(&local, box_around(vec(0, 0), vec_scale(body->size, 0.5)), faces);
    FloorContact contact = {.top.gap = -INFINITY, .is_over = true};
    for (int i = 0; i < count; i++) {
        Face face = {vec_rotate(faces[i].normal, rotation), faces[i].gap};
        if (normal_is_ground(face.normal) && face.gap > contact.top.gap) contact.top = face;
        if (!normal_is_ground(face.normal) && !normal_is_ceiling(face.normal) && face.gap > 0)
            contact.is_over = false;
    }
    return contact;
}

/* The solver takes a body that is deeper than ONE_WAY_DEPTH in a one-way floor to have come from
 * below, and lets it through. Turning is not swept, so a corner can swing that deep in one tick,
 * and a load can press it there. A body that was above the floor is therefore lifted back. */
static Vec2 keep_above(const Body *body, Vec2 move, const Solid *floor, Vec2 floor_move) {
    Vec2 closing = vec_sub(move, floor_move);
    FloorContact after = contact_with_floor(floor, body, closing, body->turned);
    if (!after.is_over || after.top.gap >= -ONE_WAY_DEPTH) return move;
    FloorContact before = contact_with_floor(floor, body, vec(0, 0), 0),
                 unturned = contact_with_floor(floor, body, closing, 0);
    bool was_above = (before.is_over && before.top.gap >= -ONE_WAY_DEPTH) ||
                     (unturned.is_over && unturned.top.gap >= -ONE_WAY_DEPTH);
    return was_above ? vec_along(move, after.top.normal, -after.top.gap - SINK) : move;
}

static Vec2 keep_from_tunnelling(Space *space, const Body *body, Vec2 move) {
    CollisionWorld *scene = space->scene;
    double radius = vec_length(body->size) / 2 + SINK;
    collision_query(scene, box_swept(box_around(body_centre(body), vec(radius, radius)), move));
    for (int i = scene->near_count - 1; i >= 0; i--) {
        const Solid *solid = scene->near[i];
        if (solid->loose || solid->body == body->id || solid->kind == SOLID_HAZARD) continue;
        move = solid->kind == SOLID_ONE_WAY
                   ? keep_above(body, move, solid, move_of(space, solid))
                   : stop_core_at(body, move, solid, move_of(space, solid));
    }
    return move;
}

static void take_velocity(SpaceBody *member, double dt) {
    Body *body = member->body;
    cpVect solved = cpvclamp(cpBodyGetVelocity(member->solver_body), TOP_SPEED);
    double spin = clamp(cpBodyGetAngularVelocity(member->solver_body), -TOP_SPIN, TOP_SPIN);
    body->turned = (spin + internals_spin_bias(member->solver_body)) * dt;
    member->move =
        vec_scale(vec_add(vec(solved.x, solved.y), internals_bias(member->solver_body)), dt);
    double kept = 1 / (1 + body->drag * dt);
    body->velocity = vec(solved.x * kept, solved.y * kept);
    body->spin = spin * kept;
}

static void move_on(Space *space, SpaceBody *member, Box bounds) {
    Body *body = member->body;
    Vec2 move = sweep_move(space, body, bounds, member->move);
    body->moved = member->move = keep_from_tunnelling(space, body, move);
    body->position = vec_add(body->position, body->moved);
    body->angle += body->turned;
}

void loose_move_all(Space *space) {
    const CollisionWorld *scene = space->scene;
    const Obstacle *end = scene->obstacles + scene->obstacle_count;
    for (const Obstacle *each = scene->obstacles; each < end; each++)
        if (each->solid.loose)
            take_velocity(space_find_body(space, each->body->id), space->step.dt);
    for (const Obstacle *each = scene->obstacles; each < end; each++)
        if (each->solid.loose)
            move_on(space, space_find_body(space, each->body->id), each->solid.bounds);

    for (SpaceBody *each = space->members; each < space->members + space->pools.bodies.used;
         each++) {
        if (each->body->kind != BODY_BALL) continue;
        take_velocity(each, space->step.dt);
        move_on(space, each, body_box(each->body));
    }
}
