#include "physics/rigid/space.h"

#include "core/limits.h"

enum { SOLVER_ITERATIONS = 20 }; /* with warm starting, enough for a stack of ten */
enum { LEVEL = 1, CHARACTERS = 2, LOOSE = 4, BALLS = 8 };

static const double NEAR = 2 * CHARACTER_RIM;
static const double LEVEL_FRICTION = 1;

static void keep_position(cpBody *body, cpFloat dt) {}
static void keep_velocity(cpBody *body, cpVect gravity, cpFloat damping, cpFloat dt) {}
static cpVect to_chipmunk(Vec2 a) { return cpv(a.x, a.y); }

void physics_warm_up(void) { cpSpaceFree(cpSpaceNew()); }

Space *space_new(Arena *arena, CollisionWorld *scene, Constraints *links, int body_capacity) {
    int solid_count = scene->geometry.solids.count;
    int shape_capacity = body_capacity + lesser_int(solid_count, MAX_CONTACTS);
    Space *space = ARENA_NEW(arena, Space, 1);
    *space = (Space){
        .chipmunk = cpSpaceNew(),
        .scene = scene,
        .links = links,
        .pools = pools_new(arena, body_capacity, shape_capacity, MAX_JOINTS),
        .members = ARENA_NEW(arena, SpaceBody, body_capacity),
        .member_of_id = ARENA_NEW(arena, int, body_capacity),
        .shape_of_solid = ARENA_NEW(arena, int, solid_count),
        .solid_of_shape = ARENA_NEW(arena, const Solid *, shape_capacity),
        .joint_of_constraint = ARENA_NEW(arena, int, MAX_JOINTS),
    };
    cpSpaceSetIterations(space->chipmunk, SOLVER_ITERATIONS);
    cpCollisionHandler *handler = cpSpaceAddCollisionHandler(space->chipmunk, 0, 0);
    handler->preSolveFunc = exchange_filter;
    handler->userData = space;
    return space;
}

static void empty(Space *space) {
    Pools *pools = &space->pools;
    while (pools->joints.used)
        cpSpaceRemoveConstraint(space->chipmunk, pool_item(&pools->joints, --pools->joints.used));
    while (pools->shapes.used) {
        cpShape *shape = pool_item(&pools->shapes, --pools->shapes.used);
        cpSpaceRemoveShape(space->chipmunk, shape);
        cpShapeDestroy(shape);
    }
    while (pools->bodies.used)
        cpSpaceRemoveBody(space->chipmunk, pool_item(&pools->bodies, --pools->bodies.used));
}

void space_free(Space *space) {
    empty(space);
    cpSpaceFree(space->chipmunk);
}

static bool is_dynamic(const Body *body) {
    return !body->posed && body->kind != BODY_NONE && body->kind != BODY_PLATFORM;
}

static SpaceBody *add_body(Space *space, Body *body) {
    SpaceBody *member = space_find_body(space, body->id);
    if (member) return member;
    space->member_of_id[body->id] = space->pools.bodies.used;
    member = &space->members[space->pools.bodies.used];
    cpBody *solver_body = pool_take(&space->pools.bodies);
    *member = (SpaceBody){.body = body, .solver_body = solver_body, .given = body->velocity};

    if (!is_dynamic(body)) {
        cpBodySetType(cpBodyInit(solver_body, 0, 0), CP_BODY_TYPE_KINEMATIC);
    } else if (body->kind != BODY_CHARACTER) {
        cpBodyInit(solver_body, body->mass, body_moment(body));
    } else {
        cpBodyInit(solver_body, exchange_mass(space->scene, body), INFINITY);
        cpBodySetVelocityUpdateFunc(solver_body, keep_velocity); /* its gravity is its jump's */
        const Body *ground = collision_find_body(space->scene, body->contacts.ground);
        member->is_on_loose = ground && ground->kind == BODY_LOOSE;
        member->given = exchange_give(member, space->step);
    }
    cpBodySetPositionUpdateFunc(solver_body, keep_position);
    cpBodySetUserData(solver_body, member);
    internals_pose(solver_body, body_centre(body), body->angle);
    cpBodySetVelocity(solver_body, to_chipmunk(member->given));
    if (body->spin != 0) cpBodySetAngularVelocity(solver_body, body->spin);
    cpSpaceAddBody(space->chipmunk, solver_body);
    return member;
}

static void add_shape(Space *space, cpShape *shape, const Solid *solid, int id, unsigned category) {
    static const unsigned MEETS[] = {[LEVEL] = CHARACTERS | LOOSE | BALLS,
                                     [CHARACTERS] = LEVEL | LOOSE,
                                     [LOOSE] = LEVEL | CHARACTERS | LOOSE | BALLS,
                                     [BALLS] = LEVEL | LOOSE};
    cpShapeSetFilter(shape, cpShapeFilterNew(CP_NO_GROUP, category, MEETS[category]));
    const Solid **slot = &space->solid_of_shape[space->pools.shapes.used - 1];
    *slot = solid;
    cpShapeSetUserData(shape, slot);
    internals_add_shape(space->chipmunk, shape, id);
}

/* `solid` is NULL for a character. Bodies' shapes have even ids, and the level's odd. */
static void add_body_with_shape(Space *space, Body *body, const Solid *solid) {
    SpaceBody *member = add_body(space, body);
    if (member->has_shape) return;
    member->has_shape = true;
    bool is_loose = solid && solid->loose;
    double rounding = is_loose ? lesser(LOOSE_ROUNDING, lesser(body->size.x, body->size.y) / 4) : 0;
    cpShape *shape = (cpShape *)cpBoxShapeInit(
        pool_take(&space->pools.shapes), member->solver_body, body->size.x - 2 * rounding,
        body->size.y - 2 * rounding, solid ? rounding : CHARACTER_RIM);
    cpShapeSetFriction(shape, is_loose ? body->friction : solid ? LEVEL_FRICTION : 0);
    add_shape(space, shape, solid, 2 * body->id, is_loose ? LOOSE : solid ? LEVEL : CHARACTERS);
}

static void add_level_solid(Space *space, const Solid *solid) {
    Pool *shapes = &space->pools.shapes;
    int index = (int)(solid - space->scene->geometry.solids.items);
    int *known = &space->shape_of_solid[index];
    bool is_in = *known < shapes->used && space->solid_of_shape[*known] == solid;
    bool is_room = shapes->used + space->scene->body_count < shapes->capacity;
    if (is_in || !is_room || solid->kind == SOLID_HAZARD) return;
    *known = shapes->used;

    Vec2 points[MAX_CONVEX_POINTS];
    cpVect corners[MAX_CONVEX_POINTS];
    int count = solid_points(solid, points);
    for (int i = 0; i < count; i++) corners[i] = to_chipmunk(points[i]);
    cpShape *shape = (cpShape *)cpPolyShapeInitRaw(
        pool_take(shapes), cpSpaceGetStaticBody(space->chipmunk), count, corners, 0);
    cpShapeSetFriction(shape, LEVEL_FRICTION);
    add_shape(space, shape, solid, 2 * index + 1, LEVEL);
}

/* Adds the solids that collision_query has just found. */
static void add_nearby_solids(Space *space) {
    const CollisionWorld *scene = space->scene;
    for (int i = 0; i < scene->near_count; i++) {
        const Solid *solid = scene->near[i];
        if (solid->body == NO_BODY) add_level_solid(space, solid);
        else add_body_with_shape(space, collision_find_body(scene, solid->body), solid);
    }
}

static void consider_character(Space *space, Body *body) {
    CollisionWorld *scene = space->scene;
    bool is_by_loose = false;
    if (scene->loose_count) {
        collision_query(scene, box_grow(body_box(body), NEAR));
        for (int i = 0; i < scene->near_count; i++) is_by_loose |= scene->near[i]->loose;
    }
    if (is_by_loose) {
        add_body_with_shape(space, body, NULL);
        add_nearby_solids(space);
    } else if (body->always_in_space) {
        add_body(space, body);
    } else {
        body->contacts.shove = vec(0, 0);
        body->resistance = body->sinking = 0;
    }
}

static void add_ball(Space *space, Body *ball) {
    cpShape *shape =
        (cpShape *)cpCircleShapeInit(pool_take(&space->pools.shapes),
                                     add_body(space, ball)->solver_body, ball->size.x / 2, cpvzero);
    cpShapeSetFriction(shape, ball->friction);
    add_shape(space, shape, NULL, 2 * ball->id, BALLS);
    ball->contacts.landing_speed = 0;
    collision_query(space->scene, box_grow(body_box(ball), NEAR));
    add_nearby_solids(space);
}

/* A taut joint twists a body back into line like a spring, which the solver does not see, and which
 * shakes a chain apart if it is too stiff for the tick. So that twist is stepped implicitly: its
 * stiffness times dt^2 is added to the moment, and the angular momentum is kept. */
static void damp_twist(cpBody *body, double added_moment) {
    double moment = cpBodyGetMoment(body);
    if (!isfinite(moment)) return;
    cpBodySetMoment(body, moment + added_moment);
    cpBodySetAngularVelocity(body,
                             cpBodyGetAngularVelocity(body) * moment / (moment + added_moment));
}

static cpBody *add_joint_end(Space *space, Body *body, Vec2 anchor, Vec2 impulse) {
    if (!body) return cpSpaceGetStaticBody(space->chipmunk);
    collision_query(space->scene, body_box(body));
    SpaceBody *member = add_body(space, body);
    member->is_jointed = true;
    damp_twist(member->solver_body, vec_length(impulse) * vec_length(anchor) * space->step.dt);
    return member->solver_body;
}

static void add_joint(Space *space, int index) {
    const Joint *joint = &space->links->joints[index];
    Body *body = collision_find_body(space->scene, joint->body),
         *other = collision_find_body(space->scene, joint->other);
    bool is_asleep = !body || (!other && joint->other != NO_BODY);
    if (is_asleep || body == other || !(is_dynamic(body) || (other && is_dynamic(other)))) return;

    cpBody *a = add_joint_end(space, body, joint->anchor, joint->impulse),
           *b = add_joint_end(space, other, joint->other_anchor, joint->impulse);
    cpVect on_a = to_chipmunk(joint->anchor), on_b = to_chipmunk(joint->other_anchor);
    space->joint_of_constraint[space->pools.joints.used] = index;
    void *constraint = pool_take(&space->pools.joints);
    if (joint->kind == JOINT_PIVOT) cpPivotJointInit(constraint, a, b, on_a, on_b);
    else if (joint->kind == JOINT_TILT)
        cpRotaryLimitJointInit(constraint, a, b, -joint->length, joint->length);
    else
        cpSlideJointInit(constraint, a, b, on_a, on_b, joint->kind == JOINT_ROD ? joint->length : 0,
                         joint->length);
    cpConstraintSetCollideBodies(constraint, other == NULL);
    internals_load_joint(constraint, joint);
    cpSpaceAddConstraint(space->chipmunk, constraint);
}

static void fill(Space *space) {
    CollisionWorld *scene = space->scene;
    for (int i = 0; i < scene->obstacle_count && scene->loose_count; i++) {
        if (!scene->obstacles[i].solid.loose) continue;
        collision_query(scene, box_grow(scene->obstacles[i].solid.bounds, NEAR));
        add_nearby_solids(space); /* which includes the body itself */
    }
    for (int i = 0; i < scene->body_count; i++) {
        Body *body = scene->bodies[i];
        if (body->kind == BODY_CHARACTER && !body->posed) consider_character(space, body);
        if (body->kind == BODY_BALL) add_ball(space, body);
    }
    for (int i = 0; i < space->links->joint_count; i++) add_joint(space, i);
}

void space_solve(Space *space, PhysicsStep step) {
    Constraints *links = space->links;
    space->step = step;
    space->impulse_cursor = 0;
    empty(space);
    fill(space);
    cpSpaceSetGravity(space->chipmunk, cpv(0, step.gravity));
    internals_step(space->chipmunk, step.dt);

    links->impulse_count = internals_save_contacts(space->chipmunk, links->impulses, MAX_CONTACTS);
    for (int i = 0; i < space->pools.joints.used; i++)
        internals_save_joint(pool_item(&space->pools.joints, i),
                             &links->joints[space->joint_of_constraint[i]]);
    for (int i = 0; i < space->pools.bodies.used; i++) {
        SpaceBody *member = &space->members[i];
        if (member->body->kind != BODY_CHARACTER || member->body->posed) continue;
        cpVect solved = cpBodyGetVelocity(member->solver_body);
        exchange_take(member, vec(solved.x, solved.y));
    }
    loose_move_all(space);
}
