/* Moves the loose bodies and the balls by what the solver found.
 *
 * Chipmunk sees only what already overlaps, so a falling crate would sink by a whole tick's move,
 * and pass through a thin floor. A fast body is therefore swept as well, and stopped just inside
 * what it meets, where the solver finds it in the next tick with all its speed. */
#include "core/limits.h"
#include "physics/rigid/space.h"

static const double TOP_SPEED = 1200;  /* px/s */
static const double TOP_SPIN = 30;     /* radians/s, of what is not round */
static const double SINK = 0.3;        /* px; enough for rounded corners to touch */
static const double STILL = 1e-5;      /* px or radians in a tick; so small a move is not checked */
static const double LEAST_TURN = 0.05; /* px; a sweep ignores a turn that moves no corner so far */
static const double CORE_SHARE = 0.4;  /* half the width of a body's core, over its inner radius */

/* One of the two things in a sweep. */
typedef struct Mover {
    const Body *body;            /* NULL for the level, or a character */
    const Solid *shape, *turned; /* before its move: as it is, and with this tick's rotation */
} Mover;

/* The polygon of a round body is wider than the circle that the solver has. */
static double overhang_of(const Body *body) {
    return body ? outline_overhang(body_outline(body), body->size) : 0;
}

static bool sweep_shapes(const Solid *shape, const Solid *solid, double inset, Vec2 closing,
                         SweepHit *touch) {
    Face faces[MAX_PAIR_FACES];
    return solid_enter_faces(faces, solid_pair_faces(solid, shape, inset, faces), closing, touch) &&
           touch->gap > SKIN;
}

/* Shortens the part of `move` that goes into the other, which itself moves by `other_move`.
 *
 * Both are swept as they will be turned. Otherwise a turn could open the gap again, and a load
 * would hang over a see-saw with its speed growing, and never push it. Only if the turns alone
 * bring the two together are they swept as they are now. */
static Vec2 stop_at(Mover mover, Vec2 move, Mover other, Vec2 other_move) {
    const Solid *solid = other.shape;
    double inset = SINK + overhang_of(mover.body) + overhang_of(other.body);
    Vec2 closing = vec_sub(move, other_move);
    bool turns = mover.turned != mover.shape || other.turned != solid;
    SweepHit touch;
    if (!sweep_shapes(mover.turned, other.turned, inset, closing, &touch) &&
        !(turns && sweep_shapes(mover.shape, solid, inset, closing, &touch) &&
          solids_overlap(mover.turned, other.turned, inset - 2 * SKIN)))
        return move;
    Vec2 normal = touch.normal;
    if (solid->kind == SOLID_ONE_WAY && !normal_is_ground(normal)) return move;
    double excess = -vec_dot(closing, normal) * (1 - touch.time);
    /* A platform pushes it on. Anything else stops by a sweep of its own. */
    if (solid->loose) excess = clamp(-vec_dot(move, normal), 0, excess);
    return vec_along(move, normal, excess);
}

static Vec2 move_of(const Space *space, const Solid *solid) {
    const Body *body = collision_find_body(space->scene, solid->body);
    if (!body || body_is_asleep(body)) return vec(0, 0);
    if (solid->loose) return space_find_body(space, body->id)->move;
    return vec_scale(body->velocity, space->step.dt);
}

static Mover mover_of(const Space *space, const Solid *solid) {
    const SpaceBody *member = space_find_body(space, solid->body);
    return (Mover){collision_find_body(space->scene, solid->body), solid,
                   member && member->turned ? member->turned : solid};
}

static void index_characters(Space *space) {
    const CollisionWorld *scene = space->scene;
    int count = 0;
    for (int i = 0; i < scene->moving_count; i++) {
        if (scene->moving[i]->kind != BODY_CHARACTER) continue;
        space->characters[count] = scene->moving[i];
        space->character_boxes[count++] = body_box(scene->moving[i]);
    }
    grid_build(&space->character_grid, space->character_boxes, sizeof(Box), count);
    space->has_character_grid = true;
}

static Vec2 stop_at_characters(Space *space, Mover mover, Vec2 move, Box area) {
    if (!space->has_character_grid) index_characters(space);
    int *found = space->scene->found;
    for (int i = 0, count = grid_find(&space->character_grid, area, found); i < count; i++) {
        const Body *other = space->characters[found[i]];
        if (other->contacts.ground == mover.body->id) continue;
        Vec2 velocity = other->contacts.grounded ? vec(other->drive.x, 0) : other->drive;
        const Solid box = {.bounds = body_box(other), .loose = true};
        move = stop_at(mover, move, (Mover){NULL, &box, &box}, vec_scale(velocity, space->step.dt));
    }
    return move;
}

/* Joined bodies pass through each other. */
static bool is_joined_to(const Space *space, const Body *body, const Solid *solid) {
    const SpaceBody *other = space_find_body(space, solid->body);
    return other && joints_connect(space_find_body(space, body->id), other);
}

static Vec2 sweep_move(Space *space, Mover mover, Vec2 move) {
    if (vec_length(move) < SINK) return move;
    const Body *body = mover.body;
    CollisionWorld *scene = space->scene;
    Box area = box_grow(box_swept(mover.shape->bounds, move), SINK);
    if (body->kind != BODY_BALL) move = stop_at_characters(space, mover, move, area);
    collision_query(scene, area);
    /* Backwards, so that the level's own solids, which are listed first, are applied last. */
    for (int i = scene->near_count - 1; i >= 0; i--) {
        const Solid *solid = scene->near[i];
        if (solid->body != body->id && solid->kind != SOLID_HAZARD &&
            !is_joined_to(space, body, solid))
            move = stop_at(mover, move, mover_of(space, solid), move_of(space, solid));
    }
    return move;
}

/* Once a corner touches, stop_at leaves the body to the solver, and a fast one could then tumble on
 * through a thin wall. So its core, a square that is inside it at any angle, is swept too. */
static Vec2 stop_core_at(const Body *body, Vec2 move, const Solid *solid, Vec2 other_move) {
    double half = CORE_SHARE * outline_inner_radius(&body->outline, body->size);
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
    Body moved = *body;
    moved.position = vec_add(body->position, move);
    moved.angle += turn;
    Corner corners[MAX_BODY_CORNERS];
    Solid shape = body_solid(&moved, corners);
    Face faces[MAX_PAIR_FACES];
    int count = solid_pair_faces(floor, &shape, overhang_of(body), faces);
    FloorContact contact = {.top.gap = -INFINITY, .is_over = true};
    for (int i = 0; i < count; i++) {
        Face face = faces[i];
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
    /* Any deeper, and it has not sunk: it leans on the floor's end, and reaches down past it. */
    double travel = vec_length(closing) + fabs(body->turned) * vec_length(body->size) / 2;
    if (after.top.gap < -ONE_WAY_DEPTH - travel - SINK) return move;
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
        if (solid->loose || solid->body == body->id || solid->kind == SOLID_HAZARD ||
            is_joined_to(space, body, solid))
            continue;
        move = solid->kind == SOLID_ONE_WAY
                   ? keep_above(body, move, solid, move_of(space, solid))
                   : stop_core_at(body, move, solid, move_of(space, solid));
    }
    return move;
}

static void take_velocity(SpaceBody *member, double dt) {
    Body *body = member->body;
    cpVect solved = cpvclamp(cpBodyGetVelocity(member->solver_body), TOP_SPEED);
    double top_spin = body->outline.is_round ? 2 * TOP_SPEED / body->size.x : TOP_SPIN;
    double spin = clamp(cpBodyGetAngularVelocity(member->solver_body), -top_spin, top_spin);
    body->turned = clamp(spin + internals_spin_bias(member->solver_body), -top_spin, top_spin) * dt;
    member->move =
        vec_scale(vec_add(vec(solved.x, solved.y), internals_bias(member->solver_body)), dt);
    double kept = 1 / (1 + body->drag * dt);
    body->velocity = vec(solved.x * kept, solved.y * kept);
    body->spin = spin * kept;
    if (member->hole.is_found) hole_stop(member);
}

static void turn_shape(SpaceBody *member, TurnedShape *room) {
    const Body *body = member->body;
    if (body->outline.is_round || fabs(body->turned) * (body->size.x + body->size.y) < LEAST_TURN)
        return;
    room->solid =
        outline_solid(&body->outline, body_box(body), body->angle + body->turned, room->corners);
    member->turned = &room->solid;
}

static void move_on(Space *space, SpaceBody *member, const Solid *shape) {
    Body *body = member->body;
    Vec2 move = member->move;
    bool is_still =
        !member->is_disturbed && fabs(move.x) + fabs(move.y) + fabs(body->turned) < STILL;
    if (!is_still)
        move = keep_from_tunnelling(space, body, sweep_move(space, mover_of(space, shape), move));
    /* It does not keep the speed that it would have gained over the part of the fall that it lost.
     */
    double lost = member->move.y - move.y, falling = body->velocity.y;
    if (lost > 0 && falling > 0)
        body->velocity.y = sqrt(greater(0, falling * falling - 2 * space->step.gravity * lost));
    body->moved = member->move = move;
    body->position = vec_add(body->position, body->moved);
    body->angle += body->turned;
}

void loose_move_all(Space *space) {
    const CollisionWorld *scene = space->scene;
    const Obstacle *end = scene->obstacles + scene->obstacle_count;
    for (const Obstacle *each = scene->obstacles; each < end; each++) {
        if (!each->solid.loose) continue;
        SpaceBody *member = space_find_body(space, each->body->id);
        take_velocity(member, space->step.dt);
        turn_shape(member, &space->turned_shapes[member - space->members]);
    }
    for (const Obstacle *each = scene->obstacles; each < end; each++)
        if (each->solid.loose) move_on(space, space_find_body(space, each->body->id), &each->solid);

    for (SpaceBody *each = space->members; each < space->members + space->pools.bodies.used;
         each++) {
        if (each->body->kind != BODY_BALL) continue;
        take_velocity(each, space->step.dt);
        Corner corners[MAX_BODY_CORNERS];
        Solid shape = body_solid(each->body, corners);
        move_on(space, each, &shape);
    }
}
