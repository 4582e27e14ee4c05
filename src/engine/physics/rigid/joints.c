/* Makes a Chipmunk constraint of each Joint. */
#include "physics/rigid/space.h"

/* In pixels. A joint that cannot be met, such as a rope that a lift pulls through a wall, counts as
 * being out by no more than this. Otherwise it would fling its body about. */
static const double LARGEST_MENDED_ERROR = 4;

/* A taut joint twists a body back into line like a spring, which the solver does not see, and which
 * shakes a chain apart if it is too stiff for the tick. So that twist is stepped implicitly: its
 * stiffness times dt^2 is added to the moment, and the angular momentum is kept. That loses energy,
 * so it is done only for the part of the stiffness that is too much. */
static void damp_twist(cpBody *body, double twist) {
    const double stable_share = 0.25;
    double moment = cpBodyGetMoment(body), added_moment = twist - stable_share * moment;
    if (!(added_moment > 0)) return;
    cpBodySetMoment(body, moment + added_moment);
    cpBodySetAngularVelocity(body,
                             cpBodyGetAngularVelocity(body) * moment / (moment + added_moment));
}

static cpBody *attach(Space *space, SpaceBody *end, Vec2 anchor, Vec2 impulse) {
    if (!end) return cpSpaceGetStaticBody(space->chipmunk);
    end->is_jointed = true;
    damp_twist(end->solver_body, vec_length(impulse) * vec_length(anchor) * space->step.dt);
    return end->solver_body;
}

/* Chipmunk measures the second body from the first, and a Joint the first from the second. */
static void init_constraint(void *constraint, const Joint *joint, cpBody *a, cpBody *b) {
    cpVect on_a = to_chipmunk(joint->anchor), on_b = to_chipmunk(joint->other_anchor);
    switch (joint->kind) {
    case JOINT_PIVOT: cpPivotJointInit(constraint, a, b, on_a, on_b); break;
    case JOINT_ROD:
    case JOINT_SPRING: internals_init_rod(constraint, a, b, joint); break;
    case JOINT_ROPE: cpSlideJointInit(constraint, a, b, on_a, on_b, 0, joint->length); break;
    case JOINT_SLIDER:
        cpGrooveJointInit(constraint, b, a, on_b, to_chipmunk(joint->track_end), on_a);
        break;
    case JOINT_TILT:
        if (joint->length == 0) cpGearJointInit(constraint, a, b, -joint->angle, 1);
        else
            cpRotaryLimitJointInit(constraint, a, b, -joint->angle - joint->length,
                                   -joint->angle + joint->length);
        break;
    case JOINT_MOTOR:
        cpSimpleMotorInit(constraint, a, b, joint->speed);
        if (joint->torque > 0) cpConstraintSetMaxForce(constraint, joint->torque);
    }
}

static bool is_character(const SpaceBody *end) { return end && end->body->kind == BODY_CHARACTER; }

static bool can_turn(const SpaceBody *end) {
    return end && end->is_dynamic && end->body->kind != BODY_CHARACTER;
}

/* Chipmunk would divide by 0 for an angle that cannot change, or a track with no length. */
static bool can_act(const Joint *joint, const SpaceBody *body, const SpaceBody *other) {
    if (joint->kind == JOINT_SLIDER) return !vec_is_same(joint->other_anchor, joint->track_end);
    return !joint_is_angular(joint) || can_turn(body) || can_turn(other);
}

void joints_add(Space *space, Joint *joint, SpaceBody *body, SpaceBody *other) {
    if (!can_act(joint, body, other)) return;
    Vec2 pull = joint_is_angular(joint) ? vec(0, 0) : joint->impulse;
    cpBody *a = attach(space, body, joint->anchor, pull),
           *b = attach(space, other, joint->other_anchor, pull);
    SpaceJoint *added = &space->joints[space->pools.joints.used];
    *added = (SpaceJoint){joint, pool_take(&space->pools.joints), {body, other}};
    init_constraint(added->constraint, joint, a, b);
    internals_load_joint(added->constraint, joint);
    /* With 0, Chipmunk works out the speed that would mend the whole error in one tick. */
    cpConstraintSetErrorBias(added->constraint, 0);
    if (!is_character(body) && !is_character(other))
        cpConstraintSetMaxBias(added->constraint, LARGEST_MENDED_ERROR / space->step.dt);
    cpSpaceAddConstraint(space->chipmunk, added->constraint);
    /* However slowly a motor turns, it must not fall asleep unless something has stopped it. */
    if (joint->kind == JOINT_MOTOR && joint->speed != 0 &&
        !(joint->torque > 0 && fabs(joint->impulse.x) >= joint->torque * space->step.dt))
        (body->is_dynamic ? body : other)->is_disturbed = true;
}

/* A spring is a rod that gives. It is solved with everything else, as in Box2D, so unlike
 * Chipmunk's own it is stable however stiff it is.
 *
 * Chipmunk mends a joint's error by changing the bodies' velocities, which gives them energy. Here
 * a copy of the joint moves them back instead, as a contact does. But a character is moved only by
 * its velocity, so its joints are mended in Chipmunk's way. */
void joints_prepare(Space *space) {
    Pool *copies = &space->pools.corrections;
    for (SpaceJoint *each = space->joints; each < space->joints + space->pools.joints.used;
         each++) {
        const Joint *joint = each->joint;
        if (joint->kind == JOINT_SPRING && joint->period > 0)
            each->softness = internals_soften_rod(each->constraint, 2 * PI / joint->period,
                                                  joint->damping, space->step.dt);
        else if (is_character(each->ends[0]) || is_character(each->ends[1]))
            internals_ease_joint(each->constraint, joint, space->step.dt);
        else if (joint->kind != JOINT_MOTOR)
            each->correction = internals_split_joint(each->constraint, joint,
                                                     pool_item(copies, (int)(each - space->joints)),
                                                     space->step.dt);
    }
}

void joints_save(Space *space) {
    Mishaps *mishaps = space->mishaps;
    for (SpaceJoint *each = space->joints; each < space->joints + space->pools.joints.used;
         each++) {
        Joint *joint = each->joint;
        internals_save_joint(each->constraint, joint);
        if (joint->owner && joint->strength > 0 &&
            vec_length(joint->impulse) > joint->strength * space->step.dt)
            mishaps->broken[mishaps->broken_count++] = joint->owner;
    }
}

bool joints_connect(const SpaceBody *one, const SpaceBody *other) {
    return one->is_jointed && other->is_jointed && !is_character(one) && !is_character(other) &&
           internals_are_joined(one->solver_body, other->solver_body);
}
