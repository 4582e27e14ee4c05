#include "physics/rigid/probe.h"

#include "core/hash.h"
#include "physics/rigid/internals.h"

/* What simulate_scene gives with Chipmunk 7.0.3 in plain IEEE 754 doubles. After a change to the
 * scene, take the new value from a build whose replays pass. */
static const uint64_t REFERENCE_HASH = 0x1263ae3b957a4f7bU;

enum { LIFT, CRATE, TOP_CRATE, BALL, TOP_BALL, CHARACTER, PLANK, WEIGHT, BODY_COUNT };
enum { SHAPE_COUNT = BODY_COUNT + 1, JOINT_COUNT = 4, MOST_CONTACTS = 32, STEPS = 6 };

/* Chipmunk takes its error correction from the C library's `pow`. At this step the exact answer is
 * almost a double, so every C library rounds it the same way. */
static const double STEP_SECONDS = 1.0 / 60;

typedef struct ProbeBody {
    Vec2 centre, velocity;
    double angle, spin;
    Vec2 size; /* a circle has a diameter and no height */
} ProbeBody;

/* Everything starts in contact, so that a few steps are enough, and no number is round, so that
 * every operation has something to round. */
static const ProbeBody BODIES[BODY_COUNT] = {
    [LIFT] = {{-30.3, -4.1}, {7.3, -11.9}, 0, 0, {24.2, 6.1}},
    [CRATE] = {{-29.1, -14.3}, {-13.7, 21.1}, 0.013, 0.7, {15.1, 14.9}},
    [TOP_CRATE] = {{-26.7, -29.2}, {31.3, 40.9}, -0.11, -1.9, {13.3, 14.7}},
    [BALL] = {{-11.7, -8.3}, {-41.9, 57.7}, 0.37, 5.3, {19.3, 0}},
    [TOP_BALL] = {{-9.9, -23.9}, {-23.3, 71.3}, 1.1, -3.7, {13.9, 0}},
    [CHARACTER] = {{2.3, -6.7}, {-61.7, 9.1}, 0, 0, {10.1, 14.3}},
    [PLANK] = {{19.1, -4.9}, {-3.1, 33.7}, 0.29, 2.3, {23.9, 4.3}},
    [WEIGHT] = {{21.7, -13.1}, {17.9, 47.3}, 0.71, -4.1, {9.7, 8.9}},
};

/* Chipmunk's own would call the C library's sine, which differs between processors. */
static void move_body(cpBody *body, cpFloat dt) {
    cpVect position = cpBodyGetPosition(body), velocity = cpBodyGetVelocity(body);
    internals_pose(body, vec(position.x + velocity.x * dt, position.y + velocity.y * dt),
                   cpBodyGetAngle(body) + cpBodyGetAngularVelocity(body) * dt);
}

/* Adds one of BODIES, and returns its shape. */
static cpShape *add_body(cpSpace *space, int index) {
    const ProbeBody *start = &BODIES[index];
    double mass = 1.1 + 0.3 * index, moment = index == CHARACTER ? INFINITY : 41.7 * mass;
    cpBody *body = index == LIFT ? cpBodyNewKinematic() : cpBodyNew(mass, moment);
    cpBodySetPositionUpdateFunc(body, move_body);
    internals_pose(body, start->centre, start->angle);
    cpBodySetVelocity(body, cpv(start->velocity.x, start->velocity.y));
    cpBodySetAngularVelocity(body, start->spin);
    cpSpaceAddBody(space, body);

    bool is_circle = start->size.y == 0;
    cpShape *shape = is_circle ? cpCircleShapeNew(body, start->size.x / 2, cpvzero)
                               : cpBoxShapeNew(body, start->size.x, start->size.y, 0.3);
    cpShapeSetFriction(shape, index == CHARACTER ? 0 : 0.7);
    cpShapeSetElasticity(shape, is_circle ? 0.6 : 0.1);
    return cpSpaceAddShape(space, shape);
}

static cpShape *add_slope(cpSpace *space) {
    const cpVect corners[] = {{-20.3, 0.7}, {60.1, -2.9}, {60.1, 16.3}, {-20.3, 16.3}};
    cpShape *shape = cpPolyShapeNewRaw(cpSpaceGetStaticBody(space), COUNT_OF(corners), corners, 0);
    cpShapeSetFriction(shape, 0.9);
    return cpSpaceAddShape(space, shape);
}

static uint64_t hash_vector(uint64_t hash, Vec2 vector) {
    return hash_real(hash_real(hash, vector.x), vector.y);
}

/* All that the game takes from a step: velocities, the push out of overlaps, and the contacts. */
static uint64_t hash_step(uint64_t hash, const cpSpace *space, cpBody *const bodies[BODY_COUNT]) {
    for (int i = 0; i < BODY_COUNT; i++) {
        cpVect velocity = cpBodyGetVelocity(bodies[i]);
        hash = hash_vector(hash, vec(velocity.x, velocity.y));
        hash = hash_real(hash, cpBodyGetAngularVelocity(bodies[i]));
        hash = hash_vector(hash, internals_bias(bodies[i]));
        hash = hash_real(hash, internals_spin_bias(bodies[i]));
    }
    Impulse contacts[MOST_CONTACTS];
    int count = internals_save_contacts(space, contacts, MOST_CONTACTS);
    for (int i = 0; i < count; i++) {
        hash = hash_bits(hash, contacts[i].key);
        hash = hash_vector(hash, vec(contacts[i].normal, contacts[i].tangent));
    }
    return hash;
}

/* Steps a pile with each kind of body, shape and joint that the game uses, and hashes the results.
 * It does not go through the game's physics, so that a change there cannot fail the probe. */
static uint64_t simulate_scene(void) {
    cpSpace *space = cpSpaceNew();
    cpSpaceSetGravity(space, cpv(0, 901.7));
    cpBody *ground = cpSpaceGetStaticBody(space), *bodies[BODY_COUNT];
    cpShape *shapes[SHAPE_COUNT];
    for (int i = 0; i < BODY_COUNT; i++) bodies[i] = cpShapeGetBody(shapes[i] = add_body(space, i));
    shapes[BODY_COUNT] = add_slope(space);
    cpConstraint *joints[JOINT_COUNT] = {
        cpPivotJointNew2(bodies[PLANK], bodies[WEIGHT], cpv(5.3, -3.7), cpv(5.9, 3.1)),
        cpRotaryLimitJointNew(bodies[TOP_BALL], bodies[TOP_CRATE], -0.23, 0.23),
        cpSlideJointNew(bodies[TOP_CRATE], ground, cpv(1.3, -2.9), cpv(-47.1, -60.7), 0, 34.9),
        cpSlideJointNew(bodies[TOP_BALL], bodies[WEIGHT], cpv(0.7, 1.9), cpv(-1.1, 2.3), 33.1,
                        33.1),
    };
    for (int i = 0; i < JOINT_COUNT; i++) cpSpaceAddConstraint(space, joints[i]);

    uint64_t hash = 0;
    for (int step = 0; step < STEPS; step++) {
        cpSpaceStep(space, STEP_SECONDS);
        hash = hash_step(hash, space, bodies);
    }

    cpSpaceFree(space);
    for (int i = 0; i < JOINT_COUNT; i++) cpConstraintFree(joints[i]);
    for (int i = 0; i < SHAPE_COUNT; i++) cpShapeFree(shapes[i]);
    for (int i = 0; i < BODY_COUNT; i++) cpBodyFree(bodies[i]);
    return hash;
}

/* Chipmunk marks these bodies with infinities, which -ffast-math lets a compiler assume away. */
static bool knows_body_types(void) {
    cpBody *kinematic = cpBodyNewKinematic(), *fixed = cpBodyNewStatic();
    bool is_right = cpBodyGetType(kinematic) == CP_BODY_TYPE_KINEMATIC &&
                    cpBodyGetType(fixed) == CP_BODY_TYPE_STATIC;
    cpBodyFree(kinematic);
    cpBodyFree(fixed);
    return is_right;
}

/* The scene comes last, since a library with either of the first two faults may crash or hang. */
const char *probe_chipmunk(void) {
    if (cpMomentForBox(3, 2, 4) != 5) return "does not compute in doubles";
    if (!knows_body_types())
        return "takes static and kinematic bodies for dynamic ones, as builds with -ffast-math do";
    if (simulate_scene() != REFERENCE_HASH)
        return "rounds differently from the reference, as builds with -ffast-math or fused "
               "multiply-adds do";
    return NULL;
}
