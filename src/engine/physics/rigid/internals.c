#include "physics/rigid/internals.h"

#include <chipmunk/chipmunk_structs.h>

#include "core/hash.h"

static Pool pool_new(Arena *arena, int capacity, size_t size) {
    return (Pool){arena_alloc(arena, (size_t)capacity, size), size, capacity, 0};
}

Pools pools_new(Arena *arena, int bodies, int shapes, int joints) {
    typedef union {
        cpPivotJoint pivot;
        cpSlideJoint slide;
        cpRotaryLimitJoint tilt;
    } AnyJoint;
    return (Pools){pool_new(arena, bodies, sizeof(cpBody)),
                   pool_new(arena, shapes, sizeof(cpPolyShape)),
                   pool_new(arena, joints, sizeof(AnyJoint))};
}

void internals_pose(cpBody *body, Vec2 centre, double angle) {
    Vec2 turn = vec_rotation(angle);
    body->p = cpv(centre.x, centre.y);
    body->a = angle;
    body->transform = cpTransformNew(turn.x, turn.y, -turn.y, turn.x, centre.x, centre.y);
}

Vec2 internals_bias(const cpBody *body) { return vec(body->v_bias.x, body->v_bias.y); }

double internals_spin_bias(const cpBody *body) { return body->w_bias; }

void internals_add_shape(cpSpace *space, cpShape *shape, int id) {
    space->shapeIDCounter = (cpHashValue)id;
    cpSpaceAddShape(space, shape);
}

void internals_step(cpSpace *space, double dt) {
    space->curr_dt = dt;
    cpSpaceStep(space, dt);
}

/* The same whichever of the two shapes Chipmunk lists first. */
static uint64_t contact_key(const cpArbiter *arbiter, int index) {
    uint64_t shapes = hash_bits(0, arbiter->a->hashid) + hash_bits(0, arbiter->b->hashid);
    return hash_bits(shapes, arbiter->contacts[index].hash);
}

void internals_load_contact(cpArbiter *arbiter, const Impulse *impulses, int count, int *cursor) {
    for (int i = 0; i < arbiter->count; i++) {
        uint64_t key = contact_key(arbiter, i);
        /* Contacts come in nearly the same order each tick, so the first try is usually right. */
        for (int tries = 0; tries < count; tries++) {
            const Impulse *saved = &impulses[*cursor];
            *cursor = *cursor + 1 < count ? *cursor + 1 : 0;
            if (saved->key != key) continue;
            arbiter->contacts[i].jnAcc = saved->normal;
            arbiter->contacts[i].jtAcc = saved->tangent;
            break;
        }
    }
    arbiter->state = CP_ARBITER_STATE_NORMAL; /* a first collision is not warm started */
}

int internals_save_contacts(const cpSpace *space, Impulse *impulses, int capacity) {
    int count = 0;
    for (int i = 0; i < space->arbiters->num; i++) {
        const cpArbiter *arbiter = space->arbiters->arr[i];
        for (int k = 0; k < arbiter->count && count < capacity; k++)
            impulses[count++] = (Impulse){contact_key(arbiter, k), arbiter->contacts[k].jnAcc,
                                          arbiter->contacts[k].jtAcc};
    }
    return count;
}

void internals_load_joint(cpConstraint *constraint, const Joint *joint) {
    Vec2 impulse = joint->impulse;
    if (joint->kind == JOINT_PIVOT) ((cpPivotJoint *)constraint)->jAcc = cpv(impulse.x, impulse.y);
    else if (joint->kind == JOINT_TILT) ((cpRotaryLimitJoint *)constraint)->jAcc = impulse.x;
    else ((cpSlideJoint *)constraint)->jnAcc = impulse.x;
}

void internals_save_joint(const cpConstraint *constraint, Joint *joint) {
    cpVect impulse = cpvzero;
    if (joint->kind == JOINT_PIVOT) impulse = ((const cpPivotJoint *)constraint)->jAcc;
    else if (joint->kind == JOINT_TILT) impulse.x = ((const cpRotaryLimitJoint *)constraint)->jAcc;
    else impulse.x = ((const cpSlideJoint *)constraint)->jnAcc;
    joint->impulse = vec(impulse.x, impulse.y);
}
