#include "physics/rigid/space.h"

#include "core/limits.h"

static const double LEVEL_FRICTION = 1;

static void keep_position(cpBody *body, cpFloat dt) {}
static void keep_velocity(cpBody *body, cpVect gravity, cpFloat damping, cpFloat dt) {}

void physics_warm_up(void) { cpSpaceFree(cpSpaceNew()); }

Space *space_new(Arena *arena, CollisionWorld *scene, Constraints *links, Mishaps *mishaps,
                 int body_capacity) {
    int solid_count = scene->geometry.solids.count;
    int shape_capacity = body_capacity + lesser_int(solid_count, MAX_CONTACTS);
    /* A box that is packed among others touches eight, and each pair counts once. */
    int contact_capacity = lesser_int(6 * body_capacity, MAX_CONTACTS);
    Space *space = ARENA_NEW(arena, Space, 1);
    *space = (Space){
        .chipmunk = cpSpaceNew(),
        .scene = scene,
        .links = links,
        .mishaps = mishaps,
        .pools = pools_new(arena, body_capacity, shape_capacity, MAX_JOINTS, contact_capacity),
        .members = ARENA_NEW(arena, SpaceBody, body_capacity),
        .member_of_id = ARENA_NEW(arena, int, body_capacity),
        .shape_of_solid = ARENA_NEW(arena, int, solid_count),
        .solid_of_shape = ARENA_NEW(arena, const Solid *, shape_capacity),
        .joints = ARENA_NEW(arena, SpaceJoint, MAX_JOINTS),
        .impulse_index = contacts_new_index(arena, MAX_CONTACTS),
        .turned_shapes = ARENA_NEW(arena, TurnedShape, body_capacity),
        .character_boxes = ARENA_NEW(arena, Box, body_capacity),
        .characters = ARENA_NEW(arena, const Body *, body_capacity),
        .character_grid = grid_new(arena, body_capacity, 2),
    };
    space->islands = islands_new(arena, &space->pools);
    space->chains = chains_new(arena, &space->pools);
    return space;
}

void space_free(Space *space) {
    internals_empty(space->chipmunk, &space->pools);
    cpSpaceFree(space->chipmunk);
}

/* ---- Bodies and their shapes ---- */

static bool is_dynamic(const Body *body) {
    return !body->posed && !body_is_asleep(body) && body->kind != BODY_NONE &&
           body->kind != BODY_PLATFORM;
}

static SpaceBody *add_body(Space *space, Body *body) {
    SpaceBody *member = space_find_body(space, body->id);
    if (member) return member;
    int index = space->member_of_id[body->id] = space->pools.bodies.used;
    member = &space->members[index];
    cpBody *solver_body = pool_take(&space->pools.bodies);
    *member = (SpaceBody){.body = body,
                          .solver_body = solver_body,
                          .is_dynamic = is_dynamic(body),
                          .parent = index,
                          .given = body->velocity};

    if (!member->is_dynamic) {
        if (body->kind == BODY_NONE) member->given = vec_scale(body->moved, 1 / space->step.dt);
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

/* Bodies' shapes have even ids, and the level's odd. */
static cpShape *finish_shape(Space *space, void *shape, const Solid *solid, int id,
                             double friction) {
    const Solid **slot = &space->solid_of_shape[space->pools.shapes.used - 1];
    *slot = solid;
    internals_place_shape(shape, id, friction, slot);
    return shape;
}

/* A polygon's corners are rounded as a box's are: each side moves in by the radius. */
static void init_polygon(void *shape, const SpaceBody *member, double rounding, double margin) {
    const Outline *outline = &member->body->outline;
    Corner corners[MAX_OUTLINE_POINTS];
    cpVect points[MAX_OUTLINE_POINTS];
    solid_from_points(outline->points, outline->count, corners);
    for (int i = 0; i < outline->count; i++) {
        Vec2 after = corners[i].normal, before = corners[(i ? i : outline->count) - 1].normal;
        points[i] = to_chipmunk(vec_along(corners[i].point, vec_add(before, after),
                                          -rounding / (1 + vec_dot(before, after))));
    }
    cpPolyShapeInitRaw(shape, member->solver_body, outline->count, points, rounding + margin);
}

/* A circle is grown by its overhang too, so that it finds a character that its polygon has stopped.
 */
static void init_loose_shape(void *shape, const SpaceBody *member, double margin) {
    const Body *body = member->body;
    const Outline *outline = &body->outline;
    double rounding = lesser(LOOSE_ROUNDING, outline_inner_radius(outline, body->size) / 2);
    if (outline->is_round)
        cpCircleShapeInit(shape, member->solver_body,
                          body->size.x / 2 + margin + outline_overhang(outline, body->size),
                          cpvzero);
    else if (outline->count)
        init_polygon(shape, member, lesser(rounding, outline_most_rounding(outline)), margin);
    else
        cpBoxShapeInit(shape, member->solver_body, body->size.x - 2 * rounding,
                       body->size.y - 2 * rounding, rounding + margin);
}

/* `solid` is NULL for a character or a ball. */
static SpaceBody *add_body_with_shape(Space *space, Body *body, const Solid *solid) {
    SpaceBody *member = add_body(space, body);
    if (member->shape) return member;
    void *shape = pool_take(&space->pools.shapes);
    double friction = body->friction;
    if (body->kind == BODY_BALL) {
        cpCircleShapeInit(shape, member->solver_body, body->size.x / 2, cpvzero);
    } else if (solid && solid->loose) {
        init_loose_shape(shape, member, CONTACT_MARGIN);
    } else if (solid && (body->outline.is_round || body->outline.count)) {
        init_loose_shape(shape, member, 0);
    } else {
        cpBoxShapeInit(shape, member->solver_body, body->size.x, body->size.y,
                       solid ? 0 : CHARACTER_RIM);
        friction = solid ? LEVEL_FRICTION : 0;
    }
    member->shape = finish_shape(space, shape, solid, 2 * body->id, friction);
    return member;
}

/* Returns NULL if there is no room for it. */
static cpShape *add_level_shape(Space *space, const Solid *solid) {
    Pool *shapes = &space->pools.shapes;
    int index = (int)(solid - space->scene->geometry.solids.items);
    int *known = &space->shape_of_solid[index];
    if (*known < shapes->used && space->solid_of_shape[*known] == solid)
        return pool_item(shapes, *known);
    if (shapes->used + space->scene->body_count >= shapes->capacity) return NULL;
    *known = shapes->used;

    Vec2 points[MAX_CONVEX_POINTS];
    cpVect corners[MAX_CONVEX_POINTS];
    int count = solid_points(solid, points);
    for (int i = 0; i < count; i++) corners[i] = to_chipmunk(points[i]);
    void *shape = cpPolyShapeInitRaw(pool_take(shapes), cpSpaceGetStaticBody(space->chipmunk),
                                     count, corners, 0);
    const Surface *surface = geometry_surface(&space->scene->geometry, solid->surface);
    return finish_shape(space, shape, solid, 2 * index + 1,
                        surface ? surface->friction : LEVEL_FRICTION);
}

/* ---- Pairs ---- */

/* The grids list bodies in an order that depends on where unrelated ones are. The level's own
 * solids stay first, in their order, since NO_BODY is less than any id. */
static void sort_near_by_id(CollisionWorld *scene) {
    for (int i = 1; i < scene->near_count; i++) {
        const Solid *solid = scene->near[i];
        int at = i;
        for (; at > 0 && scene->near[at - 1]->body > solid->body; at--)
            scene->near[at] = scene->near[at - 1];
        scene->near[at] = solid;
    }
}

/* Collides a dynamic body with each of the solids that collision_query has just found. */
static void collide_with_near(Space *space, SpaceBody *member) {
    CollisionWorld *scene = space->scene;
    sort_near_by_id(scene);
    for (int i = 0; i < scene->near_count; i++) {
        const Solid *solid = scene->near[i];
        if (solid->kind == SOLID_HAZARD) continue;
        if (solid->body == NO_BODY) {
            const cpShape *shape = add_level_shape(space, solid);
            if (shape) contacts_collide(space, member->shape, shape);
            continue;
        }
        Body *body = collision_find_body(scene, solid->body);
        /* Two loose bodies find each other, and the one with the lower id makes their contact. */
        if (member->body->kind == BODY_LOOSE && solid->loose && is_dynamic(body) &&
            body->id <= member->body->id)
            continue;
        SpaceBody *other = add_body_with_shape(space, body, solid);
        islands_connect(space, member, other);
        if (!joints_connect(member, other)) contacts_collide(space, member->shape, other->shape);
    }
}

static void add_loose(Space *space, const Obstacle *loose) {
    Box area = box_grow(loose->solid.bounds, NEAR);
    SpaceBody *member = add_body_with_shape(space, loose->body, &loose->solid);
    collision_query(space->scene, area);
    if (!member->is_jointed) member->hole = hole_under(space->scene, loose->body);
    if (member->hole.is_found) hole_guide(member, space->step.dt);
    collide_with_near(space, member);
}

static void consider_character(Space *space, Body *body) {
    CollisionWorld *scene = space->scene;
    bool is_by_loose = false;
    if (scene->loose_count) {
        collision_query(scene, box_grow(body_box(body), NEAR));
        for (int i = 0; i < scene->near_count; i++) is_by_loose |= scene->near[i]->loose;
    }
    if (is_by_loose) {
        collide_with_near(space, add_body_with_shape(space, body, NULL));
    } else if (body->always_in_space) {
        add_body(space, body);
    } else {
        body->contacts.shove = vec(0, 0);
        body->resistance = body->sinking = 0;
    }
}

static void add_ball(Space *space, Body *ball) {
    ball->contacts.landing_speed = 0;
    collision_query(space->scene, box_grow(body_box(ball), NEAR));
    collide_with_near(space, add_body_with_shape(space, ball, NULL));
}

static SpaceBody *add_joint_end(Space *space, Body *body) {
    if (!body) return NULL;
    if (body->kind == BODY_CHARACTER) collision_query(space->scene, body_box(body));
    return add_body(space, body);
}

/* A joint is left out while a body of it is in a sleeping zone, or neither can move. */
static void add_joint(Space *space, Joint *joint) {
    Body *body = collision_find_body(space->scene, joint->body),
         *other = collision_find_body(space->scene, joint->other);
    if (!body || (!other && joint->other != NO_BODY) || body == other ||
        joint_is_cut(space->scene, joint) || !(is_dynamic(body) || (other && is_dynamic(other))))
        return;
    SpaceBody *first = add_joint_end(space, body), *second = add_joint_end(space, other);
    joints_add(space, joint, first, second);
    islands_connect(space, first, second);
}

/* The joints come first, since joined bodies do not collide. */
static void fill(Space *space) {
    CollisionWorld *scene = space->scene;
    for (int i = 0; i < space->links->joint_count; i++) add_joint(space, &space->links->joints[i]);
    contacts_begin(space);
    for (int i = 0; i < scene->obstacle_count && scene->loose_count; i++)
        if (scene->obstacles[i].solid.loose) add_loose(space, &scene->obstacles[i]);
    for (int i = 0; i < scene->moving_count; i++) {
        Body *body = scene->moving[i];
        if (body->kind == BODY_CHARACTER && !body->posed) consider_character(space, body);
        if (body->kind == BODY_BALL) add_ball(space, body);
    }
}

bool space_solve(Space *space, PhysicsStep step) {
    space->step = step;
    space->has_character_grid = false;
    space->mishaps->knock_count = space->mishaps->broken_count = 0;
    space->mishaps->thud_speed = 0;
    internals_empty(space->chipmunk, &space->pools);
    fill(space);
    cpSpaceSetGravity(space->chipmunk, cpv(0, step.gravity));
    internals_begin_step(space->chipmunk, &space->pools, step.dt);
    islands_solve(space);

    joints_save(space);
    for (int i = 0; i < space->pools.bodies.used; i++) {
        SpaceBody *member = &space->members[i];
        if (member->body->kind != BODY_CHARACTER || member->body->posed) continue;
        cpVect solved = cpBodyGetVelocity(member->solver_body);
        exchange_take(member, vec(solved.x, solved.y));
    }
    loose_move_all(space);
    bool has_new_sleepers = islands_fall_asleep(space);
    contacts_save(space);
    return has_new_sleepers;
}
