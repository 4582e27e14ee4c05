#include "physics/body.h"

static const char *const KIND_NAMES[] = {"none", "character", "platform", "loose", "ball", NULL};

static const Field CONTACT_FIELDS[] = {
    {FIELD(Contacts, grounded)},
    {FIELD(Contacts, on_one_way)},
    {FIELD(Contacts, ground), .flags = FIELD_IDENTITY},
    {FIELD(Contacts, surface), .flags = FIELD_IDENTITY | FIELD_OMIT_ZERO},
    {FIELD(Contacts, ground_normal), .flags = FIELD_UNSEEN},
    {FIELD(Contacts, ground_velocity), .flags = FIELD_UNSEEN},
    {FIELD(Contacts, landing_speed), .flags = FIELD_UNSEEN},
    {FIELD(Contacts, wall), .flags = FIELD_UNSEEN},
    {FIELD(Contacts, wall_normal), .flags = FIELD_UNSEEN | FIELD_OMIT_ZERO},
    {FIELD(Contacts, ceiling), .flags = FIELD_UNSEEN},
    {FIELD(Contacts, hazard)},
    {FIELD(Contacts, crushed)},
    {FIELD(Contacts, shove), .flags = FIELD_UNSEEN},
    {0},
};

static const Field REST_FIELDS[] = {
    {FIELD(Rest, seconds)},
    {FIELD(Rest, kind), .choices = KIND_NAMES},
    {FIELD(Rest, one_way)},
    {FIELD(Rest, position)},
    {FIELD(Rest, size)},
    {FIELD(Rest, angle)},
    {0},
};

/* `goal`, `drive`, the five members after it, and `posed` are set afresh in each tick, so they are
 * not state. */
const Field BODY_FIELDS[] = {
    {FIELD_AS("", Body, position), .precision = 1.0 / 16},
    {FIELD_AS("vx", Body, velocity.x), .precision = 1},
    {FIELD_AS("vy", Body, velocity.y), .precision = 1},
    {FIELD(Body, angle), .precision = 1.0 / 256},
    {FIELD(Body, spin), .precision = 1.0 / 64},
    {FIELD_GROUP_AS("", Body, contacts, CONTACT_FIELDS)},
    {FIELD_AS("body.kind", Body, kind), .choices = KIND_NAMES},
    {FIELD_AS("body.size", Body, size)},
    {FIELD_AS("body.mass", Body, mass)},
    {FIELD_AS("body.friction", Body, friction)},
    {FIELD_AS("body.drag", Body, drag)},
    {FIELD_AS("body.bounce", Body, bounce)},
    {FIELD_AS("body.moved", Body, moved), .flags = FIELD_UNSEEN},
    {FIELD_AS("body.turned", Body, turned), .flags = FIELD_UNSEEN},
    {FIELD_AS("body.one_way", Body, one_way)},
    {FIELD_AS("body.always_in_space", Body, always_in_space)},
    {FIELD_AS("body.ledge_reach", Body, ledge_reach)},
    {FIELD_AS("body.corner_reach", Body, corner_reach)},
    {FIELD_AS("body.least_height", Body, least_height), .flags = FIELD_OMIT_ZERO},
    {FIELD_AS("body.resistance", Body, resistance), .flags = FIELD_UNSEEN},
    {FIELD_AS("body.sinking", Body, sinking), .flags = FIELD_UNSEEN},
    {FIELD(Body, asleep), .flags = FIELD_OMIT_ZERO},
    {FIELD_GROUP_AS("body.rest", Body, rest, REST_FIELDS), .flags = FIELD_UNSEEN | FIELD_OMIT_ZERO},
    {FIELD_GROUP_AS("body.outline", Body, outline, OUTLINE_FIELDS), .flags = FIELD_OMIT_ZERO},
    {0},
};

const Field JOINT_FIELDS[] = {
    {FIELD(Joint, kind)},
    {FIELD(Joint, body), .flags = FIELD_IDENTITY},
    {FIELD(Joint, other), .flags = FIELD_IDENTITY},
    {FIELD(Joint, anchor)},
    {FIELD(Joint, other_anchor)},
    {FIELD(Joint, length)},
    {FIELD(Joint, impulse)},
    {FIELD(Joint, angle), .flags = FIELD_OMIT_ZERO},
    {FIELD(Joint, track_end), .flags = FIELD_OMIT_ZERO},
    {FIELD(Joint, period), .flags = FIELD_OMIT_ZERO},
    {FIELD(Joint, damping), .flags = FIELD_OMIT_ZERO},
    {FIELD(Joint, speed), .flags = FIELD_OMIT_ZERO},
    {FIELD(Joint, torque), .flags = FIELD_OMIT_ZERO},
    {FIELD(Joint, strength), .flags = FIELD_OMIT_ZERO},
    {FIELD(Joint, owner), .flags = FIELD_IDENTITY | FIELD_OMIT_ZERO},
    {0},
};

const Field IMPULSE_FIELDS[] = {
    {FIELD(Impulse, key)},
    {FIELD(Impulse, normal)},
    {FIELD(Impulse, tangent)},
    {FIELD(Impulse, sleeper), .flags = FIELD_IDENTITY | FIELD_OMIT_ZERO},
    {0},
};

const Outline *body_outline(const Body *body) {
    static const Outline ROUND = {.is_round = true};
    return body->kind == BODY_BALL ? &ROUND : &body->outline;
}

Solid body_solid(const Body *body, Corner corners[MAX_BODY_CORNERS]) {
    Solid solid = outline_solid(body_outline(body), body_box(body), body->angle, corners);
    solid.body = body->id;
    solid.kind = body->one_way ? SOLID_ONE_WAY : SOLID_BLOCK;
    solid.loose = body->kind == BODY_LOOSE && !body->posed;
    return solid;
}

double body_moment(const Body *body) {
    return body->mass * outline_moment(&body->outline, body->size);
}

void body_kick(Body *body, Vec2 impulse, Vec2 point) {
    body->velocity = vec_along(body->velocity, impulse, 1 / body->mass);
    body->spin += vec_cross(vec_sub(point, body_centre(body)), impulse) / body_moment(body);
}
