/* Moves the loose bodies by what the solver found.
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
    Vec2 half = vec(greater(body->size.x / 2 - SINK, SINK), greater(body->size.y / 2 - SINK, SINK));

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

static Vec2 sweep_move(Space *space, const Obstacle *loose, Vec2 move) {
    if (vec_length(move) < SINK) return move;
    Scene *scene = space->scene;
    Box area = box_grow(box_swept(loose->solid.bounds, move), SINK);
    move = stop_at_characters(space, loose->body, move, area);
    scene_gather(scene, area);
    /* Backwards, so that the level, which comes first, has the last word. */
    for (int i = scene->near_count - 1; i >= 0; i--) {
        const Solid *solid = scene->near[i];
        if (solid != &loose->solid && solid->kind != SOLID_HAZARD)
            move = stop_at(loose->body, move, solid, move_of(space, solid));
    }
    return move;
}

static void take_velocity(Member *member, double dt) {
    Body *body = member->body;
    cpVect solved = cpvclamp(cpBodyGetVelocity(member->solver_body), TOP_SPEED);
    body->velocity = vec(solved.x, solved.y);
    body->spin = clamp(cpBodyGetAngularVelocity(member->solver_body), -TOP_SPIN, TOP_SPIN);
    body->turned = (body->spin + internals_spin_bias(member->solver_body)) * dt;
    member->move = vec_scale(vec_add(body->velocity, internals_bias(member->solver_body)), dt);
}

void loose_move_all(Space *space) {
    const Scene *scene = space->scene;
    const Obstacle *end = scene->obstacles + scene->obstacle_count;
    for (const Obstacle *each = scene->obstacles; each < end; each++)
        if (each->solid.loose) take_velocity(space_member(space, each->body->id), space->step.dt);

    for (const Obstacle *each = scene->obstacles; each < end; each++) {
        if (!each->solid.loose) continue;
        Body *body = each->body;
        Member *member = space_member(space, body->id);
        body->moved = member->move = sweep_move(space, each, member->move);
        body->position = vec_add(body->position, body->moved);
        body->angle += body->turned;
    }
}
