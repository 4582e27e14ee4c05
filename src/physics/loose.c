/* Moves the loose bodies and the balls by what the solver found.
 *
 * Chipmunk sees only what already overlaps, so a falling crate would sink by a whole tick's move,
 * and pass through a thin floor. A fast body is therefore swept as well, and stopped just inside
 * what it meets, where the solver finds it in the next tick with all its speed. */
#include "core/limits.h"
#include "physics/space.h"

static const double TOP_SPEED = 1200; /* px/s */
static const double TOP_SPIN = 30;    /* radians/s */
static const double SINK = 0.3;       /* px; enough for rounded corners to touch */

/* Shortens the part of `move` that goes into the solid, which itself moves by `other_move`. */
static Vec2 stop_at(const Body *body, Vec2 move, const Solid *solid, Vec2 other_move) {
    /* In the body's own frame it is an upright box, which can be swept. */
    Vec2 rotation = vec_rotation(body->angle), points[MAX_CONVEX_POINTS];
    Corner corners[MAX_CONVEX_POINTS];
    int count = solid_points(solid, points);
    for (int i = 0; i < count; i++)
        points[i] = vec_unrotate(vec_sub(points[i], body_centre(body)), rotation);
    Solid local = solid_from_points(points, count, corners);
    /* For a ball, the square that fits inside it. */
    Vec2 half = vec_scale(body->size, body->kind == BODY_BALL ? 0.35 : 0.5);
    half = vec(greater(half.x - SINK, SINK), greater(half.y - SINK, SINK));

    Touch touch;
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
    const Body *body = scene_body(space->scene, solid->body);
    if (!body) return vec(0, 0);
    if (solid->loose) return space_member(space, body->id)->move;
    return vec_scale(body->velocity, space->step.dt);
}

static Vec2 stop_at_characters(const Space *space, const Body *body, Vec2 move, Box area) {
    const Scene *scene = space->scene;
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
    Scene *scene = space->scene;
    Box area = box_grow(box_swept(bounds, move), SINK);
    if (body->kind != BODY_BALL) move = stop_at_characters(space, body, move, area);
    scene_gather(scene, area);
    /* Backwards, so that the level, which comes first, has the last word. */
    for (int i = scene->near_count - 1; i >= 0; i--) {
        const Solid *solid = scene->near[i];
        if (solid->body != body->id && solid->kind != SOLID_HAZARD)
            move = stop_at(body, move, solid, move_of(space, solid));
    }
    return move;
}

static void take_velocity(Member *member, double dt) {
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

static void move_on(Space *space, Member *member, Box bounds) {
    Body *body = member->body;
    body->moved = member->move = sweep_move(space, body, bounds, member->move);
    body->position = vec_add(body->position, body->moved);
    body->angle += body->turned;
}

void loose_move_all(Space *space) {
    const Scene *scene = space->scene;
    const Obstacle *end = scene->obstacles + scene->obstacle_count;
    for (const Obstacle *each = scene->obstacles; each < end; each++)
        if (each->solid.loose) take_velocity(space_member(space, each->body->id), space->step.dt);
    for (const Obstacle *each = scene->obstacles; each < end; each++)
        if (each->solid.loose)
            move_on(space, space_member(space, each->body->id), each->solid.bounds);

    for (Member *each = space->members; each < space->members + space->pools.bodies.used; each++) {
        if (each->body->kind != BODY_BALL) continue;
        take_velocity(each, space->step.dt);
        move_on(space, each, body_box(each->body));
    }
}
