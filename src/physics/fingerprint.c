/* Drops a fixed heap of bodies with each kind of shape and joint that the game uses, and hashes
 * where they go. It calls Chipmunk directly, so that no change to the project's own physics can
 * pass for another build of the library. */
#include "core/hash.h"
#include "physics/internals.h"
#include "physics/physics.h"

enum { BODIES = 5, JOINTS = 3, STEPS = 12 };

/* Chipmunk's own would call the C library's sine, which differs between processors. */
static void move(cpBody *body, cpFloat dt) {
    cpVect centre = cpvadd(cpBodyGetPosition(body), cpvmult(cpBodyGetVelocity(body), dt));
    internals_pose(body, vec(centre.x, centre.y),
                   cpBodyGetAngle(body) + cpBodyGetAngularVelocity(body) * dt);
}

static cpShape *add_body(cpSpace *space, int nth) {
    cpBody *body = cpSpaceAddBody(space, cpBodyNew(1 + 0.3 * nth, 41.7));
    cpBodySetPositionUpdateFunc(body, move);
    internals_pose(body, vec(1.7 * nth, -7.1 - 14.3 * nth), 0.13 * (nth + 1));
    cpShape *shape =
        nth == BODIES - 1 ? cpCircleShapeNew(body, 7.7, cpvzero) : cpBoxShapeNew(body, 15, 15, 0.5);
    cpShapeSetFriction(shape, 0.7);
    return cpSpaceAddShape(space, shape);
}

static uint64_t hash_body(uint64_t hash, const cpBody *body) {
    cpVect position = cpBodyGetPosition(body);
    return hash_real(hash_real(hash_real(hash, position.x), position.y), cpBodyGetAngle(body));
}

uint64_t physics_fingerprint(void) {
    cpSpace *space = cpSpaceNew();
    cpSpaceSetGravity(space, cpv(0, 900));
    cpBody *ground = cpSpaceGetStaticBody(space), *bodies[BODIES];
    cpShape *floor = cpSpaceAddShape(space, cpBoxShapeNew2(ground, cpBBNew(-99, 0, 99, 16), 0));
    cpShapeSetFriction(floor, 1);
    cpShape *shapes[BODIES];
    for (int i = 0; i < BODIES; i++) bodies[i] = cpShapeGetBody(shapes[i] = add_body(space, i));
    cpConstraint *joints[JOINTS] = {
        cpPivotJointNew2(bodies[1], bodies[2], cpv(7, -7), cpv(7, 7)),
        cpSlideJointNew(bodies[3], ground, cpv(1, 2), cpv(30, -70), 0, 30),
        cpRotaryLimitJointNew(bodies[2], ground, -0.3, 0.3)};
    for (int i = 0; i < JOINTS; i++) cpSpaceAddConstraint(space, joints[i]);

    for (int step = 0; step < STEPS; step++) cpSpaceStep(space, 1.0 / 60);
    uint64_t hash = 0;
    for (int i = 0; i < BODIES; i++) hash = hash_body(hash, bodies[i]);

    cpSpaceFree(space);
    for (int i = 0; i < JOINTS; i++) cpConstraintFree(joints[i]);
    for (int i = 0; i < BODIES; i++) cpShapeFree(shapes[i]);
    for (int i = 0; i < BODIES; i++) cpBodyFree(bodies[i]);
    cpShapeFree(floor);
    return hash;
}
