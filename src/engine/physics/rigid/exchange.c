/* What passes between a character and Chipmunk's solver.
 *
 * A character goes in with the velocity that its motion asks for, and whatever the solver changes
 * is momentum that it has traded with a loose body or a joint. Against the level alone it must come
 * out unchanged, to the last bit, so most of those contacts are dropped here and left to the sweep.
 */
#include "physics/rigid/space.h"

/* In pixels. */
static const double TOUCHING = 0.1;

static const double UPRIGHT_SINE = 0.2;
static const double SLACK = 30; /* px/s by which a character's own sinking may leave its ground's */
static const double LEAST_BOUNCE = 40; /* px/s; a ball that comes in slower rolls */

static bool stays_on_ground(const Body *body) {
    return body->contacts.grounded && body->drive.y >= 0;
}

/* The solver cannot hold a heavy body up on a light one. So a character that stands under a load is
 * made as heavy as the load. Call collision_query around the character first. */
double exchange_mass(const CollisionWorld *scene, const Body *character) {
    double mass = character->mass;
    Box head = body_box(character);
    head.max.y = head.min.y;
    for (int i = 0; scene->loose_count && stays_on_ground(character) && i < scene->near_count;
         i++) {
        const Solid *solid = scene->near[i];
        if (solid->loose && solid->bounds.max.y < body_centre(character).y &&
            box_meets(solid->bounds, box_grow(head, CHARACTER_RIM)))
            mass = greater(mass, collision_find_body(scene, solid->body)->mass);
    }
    return mass;
}

/* A character that went in at full speed each tick would push with no limit to its force. So the
 * speed that a load took from it comes back only over push_time, and heavier loads go slower. */
Vec2 exchange_give(SpaceBody *character, PhysicsStep step) {
    Body *body = character->body;
    double fading = greater(0, 1 - step.dt / step.push_time);
    body->resistance = between_zero_and(-body->drive.x, body->resistance * fading);
    Vec2 velocity = vec(body->drive.x + body->resistance, body->drive.y);
    if (!stays_on_ground(body)) return velocity;

    /* A character presses on its ground with its weight, and once with the speed of its landing. On
     * a loose body it keeps its own vertical speed: if it took that of one log of a bridge, it
     * would kick the next for ever. */
    const Contacts *contacts = &body->contacts;
    double ground = contacts->ground_velocity.y;
    double sinking = contacts->landing_speed > 0 ? contacts->landing_speed
                     : character->is_on_loose ? clamp(body->sinking, ground - SLACK, ground + SLACK)
                                              : ground;
    return vec(velocity.x + contacts->ground_velocity.x, sinking + step.gravity * step.dt);
}

void exchange_take(SpaceBody *character, Vec2 solved) {
    Body *body = character->body;
    Vec2 change = vec_sub(solved, character->given);
    double asked = body->drive.x, got = asked + body->resistance + change.x;

    /* Being held back is not being thrown back. If it asked for 120 and got 70, the resistance is
     * -50 and there is no shove. If it got -30, the resistance is -120 and the shove is -30. */
    double kept = character->is_jointed ? asked : between_zero_and(asked, got);
    body->resistance = character->is_loaded ? kept - asked : 0;
    body->contacts.shove = vec(got - kept, change.y);
    body->drive.x = got;
    body->sinking = character->is_on_loose ? solved.y : 0;

    /* The ground carries its weight. Only a joint can lift it off. */
    if (stays_on_ground(body)) {
        double lift = lesser(0, solved.y - body->contacts.ground_velocity.y);
        body->contacts.shove.y = character->is_jointed && lift < 0 ? lift - body->drive.y : 0;
    }
    body->drive.y += body->contacts.shove.y;
}

/* A contact as one of its two shapes sees it. */
typedef struct ContactSide {
    SpaceBody *self;
    const Solid *other;
    Vec2 normal; /* out of the other, towards self */
    double depth;
} ContactSide;

static bool is_stopped_by_level(CollisionWorld *scene, const Body *body, Vec2 way) {
    Box box = body_box(body);
    box.max.y -= lesser(body->ledge_reach, body->size.y / 2);
    SweepHit touch;
    return collision_cast_box(scene, box, vec_scale(way, TOUCHING),
                              (CollisionFilter){.loose = true}, &touch) &&
           !normal_is_ground(touch.normal);
}

/* The level has to hold a character up against a crate on its head, or at its back. At a seam
 * Chipmunk's normals point sideways, so a short sweep must agree. */
static bool character_meets_level(CollisionWorld *scene, const ContactSide *contact) {
    const Body *body = contact->self->body;
    if (normal_is_ground(contact->normal))
        return body->contacts.grounded && contact->depth < TOUCHING;
    Vec2 way =
        normal_is_ceiling(contact->normal) ? vec(0, -1) : vec(-sign_of(contact->normal.x), 0);
    return contact->other->kind == SOLID_BLOCK && is_stopped_by_level(scene, body, way);
}

static bool character_meets_loose(ContactSide *contact) {
    const Body *body = contact->self->body;
    if (normal_is_ground(contact->normal)) return body->contacts.grounded;
    if (normal_is_ceiling(contact->normal)) return true;
    bool is_a_step = contact->other->bounds.min.y >= body->position.y - body->ledge_reach;
    if (is_a_step || contact->other->body == body->contacts.ground) return false;
    contact->self->is_loaded = true;
    return true;
}

static bool counts(CollisionWorld *scene, ContactSide *contact) {
    if (contact->other->kind == SOLID_ONE_WAY &&
        (!normal_is_ground(contact->normal) || contact->depth > ONE_WAY_DEPTH))
        return false;
    if (contact->self->body->kind != BODY_CHARACTER) return true;
    return contact->other->loose ? character_meets_loose(contact)
                                 : character_meets_level(scene, contact);
}

/* Chipmunk treats a character as a plain box. This adjusts the contact's normal and points so that
 * it behaves as a character. */
static void reshape(const ContactSide *contact, cpContactPointSet *points) {
    const Body *body = contact->self->body;
    /* It has no friction, so on a tilted plank it would slip. It bears straight down. */
    Vec2 normal = normal_is_ground(contact->normal) ? vec(0, -1) : contact->normal;
    points->normal = cpv(-normal.x, -normal.y);

    /* A crate that leans by a hair is touched only at the top, and would be bowled over. The push
     * goes through its middle instead. */
    bool is_lopsided = points->count == 1 && contact->other->loose && fabs(normal.y) < UPRIGHT_SINE;
    double middle =
        clamp(box_centre(contact->other->bounds).y, body_box(body).min.y, body->position.y);
    for (int i = 0; i < points->count; i++) {
        cpVect *own = &points->points[i].pointA;
        /* The rim is there to find contacts, and is no overlap to be pushed out of. */
        *own = cpvadd(*own, cpvmult(cpv(contact->normal.x, contact->normal.y), CHARACTER_RIM));
        if (is_lopsided) points->points[i].pointA.y = points->points[i].pointB.y = middle;
    }
}

static void bounce(cpArbiter *arbiter, const Space *space, const ContactSide *contact) {
    Body *ball = contact->self->body;
    const Body *other = collision_find_body(space->scene, contact->other->body);
    Vec2 closing = vec_sub(other ? other->velocity : vec(0, 0), ball->velocity);
    double speed = vec_dot(closing, contact->normal);
    if (speed < LEAST_BOUNCE) return;
    ball->contacts.landing_speed = speed;
    cpArbiterSetRestitution(arbiter, ball->bounce);
}

/* Whether a character is rolling into the side of a loose body. */
static bool is_bowling(const ContactSide *contact) {
    const Body *body = contact->self->body;
    return body->rolling.gravity && contact->other->loose && !normal_is_ground(contact->normal) &&
           -vec_dot(body->drive, contact->normal) > LEAST_BOUNCE;
}

bool exchange_filter(Space *space, cpArbiter *arbiter) {
    cpShape *a, *b;
    cpArbiterGetShapes(arbiter, &a, &b);
    const Solid *first = space_solid_of(a), *second = space_solid_of(b);
    if (first && first->kind != SOLID_ONE_WAY && second->kind != SOLID_ONE_WAY) return true;

    /* Look from the first, unless that is a one-way body with another loose body on it. */
    cpContactPointSet points = cpArbiterGetContactPointSet(arbiter);
    bool from_first = !first || !second->loose || first->kind != SOLID_ONE_WAY;
    double facing = from_first ? -1 : 1;
    ContactSide contact = {.self = cpBodyGetUserData(cpShapeGetBody(from_first ? a : b)),
                           .other = from_first ? second : first,
                           .normal = vec(points.normal.x * facing, points.normal.y * facing)};
    for (int i = 0; i < points.count; i++)
        contact.depth = greater(contact.depth, -points.points[i].distance);
    bool is_character = contact.self->body->kind == BODY_CHARACTER;
    if (is_character) contact.depth -= CHARACTER_RIM;
    if (!counts(space->scene, &contact)) return false;

    if (is_character) {
        reshape(&contact, &points);
        cpArbiterSetContactPointSet(arbiter, &points);
        if (is_bowling(&contact))
            cpArbiterSetRestitution(arbiter, contact.self->body->rolling.bounce);
    }
    if (contact.self->body->kind == BODY_BALL) bounce(arbiter, space, &contact);
    return true;
}
