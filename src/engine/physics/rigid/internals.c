#include "physics/rigid/internals.h"

#include <chipmunk/chipmunk_private.h>

#include "core/hash.h"

/* In pixels: an overlap this deep is left alone, so that resting bodies keep their contact. */
static const double SLOP = 0.05;
/* The rest of an overlap halves in this many seconds, which is Chipmunk's own rate. */
static const double OVERLAP_HALF_LIFE = 0.11;
/* A joint that is mended without a change of velocity can be mended sooner. */
static const double JOINT_HALF_LIFE = 0.03;

typedef union {
    cpPivotJoint pivot;
    cpSlideJoint slide;
    cpRotaryLimitJoint tilt;
    cpPinJoint rod;
    cpGrooveJoint slider;
    cpGearJoint lock;
    cpSimpleMotor motor;
} AnyJoint;

typedef struct Contact {
    cpArbiter arbiter;
    struct cpContact points[CP_MAX_CONTACTS_PER_ARBITER];
} Contact;

static Vec2 from_chipmunk(cpVect a) { return vec(a.x, a.y); }

static Pool pool_new(Arena *arena, int capacity, size_t size) {
    return (Pool){arena_alloc(arena, (size_t)capacity, size), size, capacity, 0};
}

Pools pools_new(Arena *arena, int bodies, int shapes, int joints, int contacts) {
    return (Pools){
        pool_new(arena, bodies, sizeof(cpBody)), pool_new(arena, shapes, sizeof(cpPolyShape)),
        pool_new(arena, joints, sizeof(AnyJoint)), pool_new(arena, joints, sizeof(AnyJoint)),
        pool_new(arena, contacts, sizeof(Contact))};
}

void internals_pose(cpBody *body, Vec2 centre, double angle) {
    Vec2 turn = vec_rotation(angle);
    body->p = cpv(centre.x, centre.y);
    body->a = angle;
    body->transform = cpTransformNew(turn.x, turn.y, -turn.y, turn.x, centre.x, centre.y);
}

Vec2 internals_bias(const cpBody *body) { return vec(body->v_bias.x, body->v_bias.y); }

double internals_spin_bias(const cpBody *body) { return body->w_bias; }

/* Removing items one by one would search an array for each. Nothing else in the space refers to
 * them, since it has no shapes. */
void internals_empty(cpSpace *space, Pools *pools) {
    space->dynamicBodies->num = space->constraints->num = 0;
    space->staticBody->constraintList = NULL;
    for (int i = 0; i < pools->shapes.used; i++) cpShapeDestroy(pool_item(&pools->shapes, i));
    pools->bodies.used = pools->shapes.used = pools->joints.used = pools->contacts.used = 0;
}

void internals_place_shape(cpShape *shape, int id, double friction, void *user_data) {
    shape->hashid = (cpHashValue)id;
    shape->u = friction;
    shape->userData = user_data;
    cpShapeCacheBB(shape);
}

static double gap_at(const cpArbiter *arbiter, const struct cpContact *point) {
    cpVect between = cpvsub(arbiter->body_b->p, arbiter->body_a->p);
    return cpvdot(cpvadd(cpvsub(point->r2, point->r1), between), arbiter->n);
}

/* A point with a gap lets the bodies close it in this tick, and no more. */
static void prepare_contact(cpArbiter *arbiter, double correction, double dt) {
    cpArbiterPreStep(arbiter, dt, SLOP, correction);
    for (int i = 0; i < arbiter->count; i++) {
        struct cpContact *point = &arbiter->contacts[i];
        double gap = gap_at(arbiter, point);
        if (gap <= 0) continue;
        point->bounce += gap / dt;
        point->bias = -gap / dt;
    }
}

void internals_begin_step(cpSpace *space, const Pools *pools, double dt) {
    const Pool *contacts = &pools->contacts;
    double correction = contacts->used ? 1 - maths_exp2(-dt / OVERLAP_HALF_LIFE) : 0;
    for (int i = 0; i < contacts->used; i++)
        prepare_contact(pool_item(contacts, i), correction, dt);
    space->iterations = 0;
    space->curr_dt = dt;
    cpSpaceStep(space, dt);
    for (int i = 0; i < contacts->used; i++) cpArbiterApplyCachedImpulse(pool_item(contacts, i), 1);
}

/* ---- Contacts ---- */

bool internals_collide(cpArbiter *arbiter, const cpShape *a, const cpShape *b, double margin_of_a,
                       double margin_of_b) {
    struct cpContact *points = ((Contact *)arbiter)->points;
    if (!cpBBIntersects(a->bb, b->bb)) return false;
    struct cpCollisionInfo found = cpCollide(a, b, 0, points);
    /* Chipmunk 7.0.3 puts a circle's contact inside a rounded polygon, by twice the rounding. */
    if (found.count && found.a->klass->type == CP_CIRCLE_SHAPE &&
        found.b->klass->type == CP_POLY_SHAPE)
        points->r2 = cpvsub(points->r2, cpvmult(found.n, 2 * ((const cpPolyShape *)found.b)->r));
    bool is_swapped = found.a != a;
    *arbiter = (cpArbiter){.u = a->u * b->u,
                           .a = a,
                           .b = b,
                           .body_a = a->body,
                           .body_b = b->body,
                           .count = found.count,
                           .contacts = points,
                           .n = is_swapped ? cpvneg(found.n) : found.n,
                           .state = CP_ARBITER_STATE_NORMAL}; /* a new one is not warm started */
    for (struct cpContact *point = points; point < points + found.count; point++) {
        cpVect on_a = is_swapped ? point->r2 : point->r1, on_b = is_swapped ? point->r1 : point->r2;
        point->r1 = cpvsub(cpvsub(on_a, cpvmult(arbiter->n, margin_of_a)), a->body->p);
        point->r2 = cpvsub(cpvadd(on_b, cpvmult(arbiter->n, margin_of_b)), b->body->p);
        point->jnAcc = point->jtAcc = 0;
    }
    return found.count > 0;
}

void internals_move_surface(cpArbiter *arbiter, cpVect velocity) { arbiter->surface_vr = velocity; }

double internals_contact_width(const cpArbiter *arbiter) {
    const struct cpContact *points = arbiter->contacts;
    return arbiter->count < 2 ? 0 : fabs(cpvcross(cpvsub(points[1].r1, points[0].r1), arbiter->n));
}

bool internals_drop_points(cpArbiter *arbiter, double widest_gap) {
    for (int i = arbiter->count - 1; i >= 0; i--)
        if (gap_at(arbiter, &arbiter->contacts[i]) > widest_gap)
            arbiter->contacts[i] = arbiter->contacts[--arbiter->count];
    return arbiter->count > 0;
}

/* The same whichever of the two shapes is listed first. */
uint64_t internals_contact_key(const cpArbiter *arbiter, int point) {
    uint64_t shapes = hash_bits(0, arbiter->a->hashid) + hash_bits(0, arbiter->b->hashid);
    return hash_bits(shapes, arbiter->contacts[point].hash);
}

void internals_load_impulse(cpArbiter *arbiter, int point, const Impulse *impulse) {
    arbiter->contacts[point].jnAcc = impulse->normal;
    arbiter->contacts[point].jtAcc = impulse->tangent;
}

int internals_save_impulses(const cpArbiter *arbiter, Impulse *impulses, int capacity) {
    int count = lesser_int(arbiter->count, capacity);
    for (int i = 0; i < count; i++)
        impulses[i] = (Impulse){internals_contact_key(arbiter, i), arbiter->contacts[i].jnAcc,
                                arbiter->contacts[i].jtAcc};
    return count;
}

int internals_save_contacts(const cpSpace *space, Impulse *impulses, int capacity) {
    int count = 0;
    for (int i = 0; i < space->arbiters->num; i++)
        count +=
            internals_save_impulses(space->arbiters->arr[i], impulses + count, capacity - count);
    return count;
}

double internals_solve_contact(cpArbiter *arbiter) {
    struct cpContact *points = arbiter->contacts;
    double before[CP_MAX_CONTACTS_PER_ARBITER][2] = {{0}}, change = 0;
    for (int i = 0; i < arbiter->count; i++) {
        before[i][0] = points[i].jnAcc;
        before[i][1] = points[i].jtAcc;
    }
    cpArbiterApplyImpulse(arbiter);
    for (int i = 0; i < arbiter->count; i++)
        change = greater(change, greater(fabs(points[i].jnAcc - before[i][0]),
                                         fabs(points[i].jtAcc - before[i][1])));
    return change * (arbiter->body_a->m_inv + arbiter->body_b->m_inv);
}

/* ---- Joints ---- */

bool internals_are_joined(cpBody *one, const cpBody *other) {
    CP_BODY_FOREACH_CONSTRAINT(one, constraint) {
        if (constraint->a == other || constraint->b == other) return true;
    }
    return false;
}

/* cpPinJointInit would warn of anchors that meet, and measure the length for itself. */
void internals_init_rod(void *constraint, cpBody *a, cpBody *b, const Joint *joint) {
    cpPinJoint *rod = cpPinJointInit(constraint, a, b, cpvzero, cpv(MAX_COORDINATE, 0));
    rod->anchorA = cpv(joint->anchor.x, joint->anchor.y);
    rod->anchorB = cpv(joint->other_anchor.x, joint->other_anchor.y);
    rod->dist = joint->length;
}

/* One implicit Euler step of a damped spring, written as a constraint. */
Softness internals_soften_rod(cpConstraint *constraint, double frequency, double damping,
                              double dt) {
    cpPinJoint *rod = (cpPinJoint *)constraint;
    cpVect between = cpvsub(cpvadd(constraint->b->p, rod->r2), cpvadd(constraint->a->p, rod->r1));
    double mass = 1 / (constraint->a->m_inv + constraint->b->m_inv);
    double drag = 2 * damping + dt * frequency;
    Softness softness = {(rod->dist - cpvlength(between)) * frequency / drag,
                         1 / (dt * mass * frequency * drag)};
    rod->nMass = 1 / (1 / rod->nMass + softness.give);
    return softness;
}

/* The change is measured on the bodies, since an angular joint's impulse has another unit. */
double internals_solve_joint(cpConstraint *constraint, Softness softness, double dt) {
    const double usual_radius = 16; /* px; turns a spin into a speed */
    cpBody *a = constraint->a, *b = constraint->b;
    cpVect velocity = cpvsub(b->v, a->v);
    double spin = b->w - a->w;
    if (softness.give > 0) {
        cpPinJoint *rod = (cpPinJoint *)constraint;
        rod->bias = softness.bias - softness.give * rod->jnAcc;
    }
    constraint->klass->applyImpulse(constraint, dt);
    return cpvdist(cpvsub(b->v, a->v), velocity) + fabs(b->w - a->w - spin) * usual_radius;
}

Pivot internals_pivot(const cpConstraint *constraint) {
    const cpPivotJoint *pivot = (const cpPivotJoint *)constraint;
    return (Pivot){{{from_chipmunk(pivot->r1), constraint->a->m_inv, constraint->a->i_inv},
                    {from_chipmunk(pivot->r2), constraint->b->m_inv, constraint->b->i_inv}}};
}

Vec2 internals_pivot_error(const cpConstraint *constraint) {
    const cpPivotJoint *pivot = (const cpPivotJoint *)constraint;
    return from_chipmunk(
        cpvsub(pivot->bias, relative_velocity(constraint->a, constraint->b, pivot->r1, pivot->r2)));
}

void internals_push_pivot(cpConstraint *constraint, Vec2 impulse) {
    cpPivotJoint *pivot = (cpPivotJoint *)constraint;
    cpVect push = cpv(impulse.x, impulse.y);
    pivot->jAcc = cpvadd(pivot->jAcc, push);
    apply_impulses(constraint->a, constraint->b, pivot->r1, pivot->r2, push);
}

/* Where a constraint keeps its impulse. Those that hold a point in both directions have two. */
static cpFloat *impulse_of(cpConstraint *constraint, const Joint *joint, cpFloat **second) {
    cpVect *both = joint->kind == JOINT_PIVOT    ? &((cpPivotJoint *)constraint)->jAcc
                   : joint->kind == JOINT_SLIDER ? &((cpGrooveJoint *)constraint)->jAcc
                                                 : NULL;
    *second = both ? &both->y : NULL;
    if (both) return &both->x;
    if (joint->kind == JOINT_ROPE) return &((cpSlideJoint *)constraint)->jnAcc;
    if (joint->kind == JOINT_MOTOR) return &((cpSimpleMotor *)constraint)->jAcc;
    if (joint->kind != JOINT_TILT) return &((cpPinJoint *)constraint)->jnAcc;
    return joint->length == 0 ? &((cpGearJoint *)constraint)->jAcc
                              : &((cpRotaryLimitJoint *)constraint)->jAcc;
}

static void scale_bias(cpConstraint *constraint, const Joint *joint, double share) {
    AnyJoint *any = (AnyJoint *)constraint;
    switch (joint->kind) {
    case JOINT_PIVOT: any->pivot.bias = cpvmult(any->pivot.bias, share); break;
    case JOINT_SLIDER: any->slider.bias = cpvmult(any->slider.bias, share); break;
    case JOINT_ROD:
    case JOINT_SPRING: any->rod.bias *= share; break;
    case JOINT_ROPE: any->slide.bias *= share; break;
    case JOINT_TILT: *(joint->length == 0 ? &any->lock.bias : &any->tilt.bias) *= share; break;
    case JOINT_MOTOR: break;
    }
}

void internals_ease_joint(cpConstraint *constraint, const Joint *joint, double dt) {
    scale_bias(constraint, joint, 1 - maths_exp2(-dt / OVERLAP_HALF_LIFE));
}

/* Chipmunk ignores a slack rope until it has been overstretched. This lets its ends part by the
 * slack in this tick, and no more. */
static void take_up_slack(cpSlideJoint *rope, double dt) {
    cpBody *a = rope->constraint.a, *b = rope->constraint.b;
    cpVect between = cpvsub(cpvadd(b->p, rope->r2), cpvadd(a->p, rope->r1));
    if (!cpveql(rope->n, cpvzero) || cpveql(between, cpvzero)) return;
    rope->n = cpvnormalize(between);
    rope->nMass = 1 / k_scalar(a, b, rope->r1, rope->r2, rope->n);
    rope->bias = (rope->max - cpvlength(between)) / dt;
}

cpConstraint *internals_split_joint(cpConstraint *constraint, const Joint *joint, void *room,
                                    double dt) {
    const double almost_none =
        1e-30; /* a tilt joint tells by its bias's sign which limit it is at */
    cpConstraint *copy = memcpy(room, constraint, sizeof(AnyJoint));
    /* A platform or the map stands still for the copy, since its bias is never swapped. */
    if (constraint->a->m_inv == 0) copy->a = constraint->space->staticBody;
    if (constraint->b->m_inv == 0) copy->b = constraint->space->staticBody;
    Joint cold = {joint->kind, .length = joint->length};
    internals_load_joint(copy, &cold);
    scale_bias(copy, joint, 1 - maths_exp2(-dt / JOINT_HALF_LIFE));
    scale_bias(constraint, joint, almost_none);
    if (joint->kind == JOINT_ROPE) take_up_slack((cpSlideJoint *)constraint, dt);
    return copy;
}

void internals_swap_bias(cpBody *body) {
    cpVect velocity = body->v;
    double spin = body->w;
    body->v = body->v_bias;
    body->w = body->w_bias;
    body->v_bias = velocity;
    body->w_bias = spin;
}

void internals_load_joint(cpConstraint *constraint, const Joint *joint) {
    cpFloat *second;
    *impulse_of(constraint, joint, &second) = joint->impulse.x;
    if (second) *second = joint->impulse.y;
}

void internals_save_joint(cpConstraint *constraint, Joint *joint) {
    cpFloat *second, first = *impulse_of(constraint, joint, &second);
    joint->impulse = vec(first, second ? *second : 0);
}
