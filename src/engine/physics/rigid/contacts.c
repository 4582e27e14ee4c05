/* Makes the contacts, and carries their impulses from tick to tick.
 *
 * The shapes are never added to the Chipmunk space, whose tree and contact cache are history, and
 * take a time to empty that grows with the square of their size. The collision world finds the
 * pairs instead, and each is handed to Chipmunk's narrow phase. */
#include <string.h>

#include "core/limits.h"
#include "physics/rigid/space.h"

/* In pixels. */
static const double TOUCHING = 1e-6;
static const double LEAST_FACE = 1; /* two points that are nearer than this are one corner */

static const double LEAST_SQUEEZE = 0.05; /* as a share of the body's weight */
static const double LEAST_THUD = 70;      /* px/s */

ImpulseIndex contacts_new_index(Arena *arena, int capacity) {
    return (ImpulseIndex){ARENA_NEW(arena, int, 2 * capacity), ARENA_NEW(arena, int, capacity)};
}

void contacts_begin(Space *space) {
    const Constraints *links = space->links;
    ImpulseIndex *index = &space->impulse_index;
    for (index->mask = 0; (int)index->mask < links->impulse_count - 1;)
        index->mask = 2 * index->mask + 1;
    memset(index->buckets, 0, (index->mask + 1) * sizeof *index->buckets);
    for (int i = 0; i < links->impulse_count; i++) {
        int *bucket = &index->buckets[links->impulses[i].key & index->mask];
        index->next[i] = *bucket;
        *bucket = i + 1;
    }
}

/* Returns whether the two shapes pressed on each other in the last tick. */
static bool warm_start(const Space *space, cpArbiter *arbiter) {
    bool were_pressed = false;
    const ImpulseIndex *index = &space->impulse_index;
    for (int point = 0; point < cpArbiterGetCount(arbiter); point++) {
        uint64_t key = internals_contact_key(arbiter, point);
        for (int i = index->buckets[key & index->mask]; i; i = index->next[i - 1]) {
            const Impulse *impulse = &space->links->impulses[i - 1];
            if (impulse->key != key) continue;
            internals_load_impulse(arbiter, point, impulse);
            were_pressed |= impulse->normal > 0;
        }
    }
    return were_pressed;
}

/* NULL for the level's shapes. */
static const SpaceBody *member_of(const cpShape *shape) {
    return cpBodyGetUserData(cpShapeGetBody(shape));
}

/* How much larger the shape is than its body. */
static double margin_of(const cpShape *shape) {
    const Solid *solid = space_solid_of(shape);
    if (!solid || solid->body == NO_BODY) return 0;
    const Body *body = member_of(shape)->body;
    return (solid->loose ? CONTACT_MARGIN : 0) + outline_overhang(&body->outline, body->size);
}

/* Only the body's own speed counts, so that running into a crate does not hurt. */
static void note_knock(Space *space, const SpaceBody *member, const SpaceBody *other, Vec2 point,
                       Vec2 way) {
    const Body *body = member->body;
    Mishaps *mishaps = space->mishaps;
    if (body->kind != BODY_LOOSE || !member->is_dynamic || mishaps->knock_count == MAX_KNOCKS)
        return;
    double speed = vec_dot(body_velocity_at(body, point), way) -
                   greater(0, vec_dot(body_velocity_at(other->body, point), way));
    if (speed >= space->step.knock_speed)
        mishaps->knocks[mishaps->knock_count++] =
            (Knock){body->id, other->body->id, point, way, speed, body->velocity, body->spin};
}

static void note_knocks(Space *space, const cpArbiter *arbiter, const SpaceBody *member,
                        const SpaceBody *other) {
    cpVect point = cpArbiterGetPointA(arbiter, 0), normal = cpArbiterGetNormal(arbiter);
    note_knock(space, member, other, vec(point.x, point.y), vec(normal.x, normal.y));
    note_knock(space, other, member, vec(point.x, point.y), vec(-normal.x, -normal.y));
}

/* Keeps the step's hardest collision of a loose body. `other` is NULL for the level. A character's
 * steps and pushes make no thud, but its roll does. */
static void note_thud(Space *space, const cpArbiter *arbiter, const SpaceBody *member,
                      const SpaceBody *other) {
    const Body *first = member->body, *second = other ? other->body : NULL;
    const Body *loose = first->kind == BODY_LOOSE ? first : second,
               *struck = loose == first ? second : first;
    if (!loose || loose->kind != BODY_LOOSE ||
        (struck && struck->kind == BODY_CHARACTER && !struck->rolling.gravity))
        return;
    cpVect at = cpArbiterGetPointA(arbiter, 0), normal = cpArbiterGetNormal(arbiter);
    Vec2 point = vec(at.x, at.y), closing = body_velocity_at(first, point);
    if (second) closing = vec_sub(closing, body_velocity_at(second, point));
    double speed = vec_dot(closing, vec(normal.x, normal.y));
    if (speed < LEAST_THUD || speed * sqrt(loose->mass) <= space->mishaps->thud_speed) return;
    space->mishaps->thudded = loose->id;
    space->mishaps->thud_speed = speed * sqrt(loose->mass);
}

/* A point that does not touch yet is kept only where two faces meet. At a corner it would trip a
 * box that slides over a seam; and a character or a ball is stopped by its sweep. */
static double widest_gap(const cpShape *shape, const cpShape *other, const cpArbiter *arbiter) {
    if (space_solid_of(shape))
        return internals_contact_width(arbiter) >= LEAST_FACE ? INFINITY : TOUCHING;
    bool is_character = member_of(shape)->body->kind == BODY_CHARACTER;
    const Body *body = is_character && member_of(other) ? member_of(other)->body : NULL;
    return TOUCHING + (body ? outline_overhang(&body->outline, body->size) : 0);
}

/* Only the top of a conveyor belt moves. */
static void drive_belt(const Space *space, cpArbiter *arbiter, const Solid *belt) {
    double speed = geometry_surface(&space->scene->geometry, belt->surface)->flow.x;
    cpVect down = cpArbiterGetNormal(arbiter);
    if (down.y > STEEPEST_GROUND_COSINE)
        internals_move_surface(arbiter, cpv(speed, -speed * down.x / down.y));
}

void contacts_collide(Space *space, const cpShape *shape, const cpShape *other) {
    Pool *contacts = &space->pools.contacts;
    if (contacts->used == contacts->capacity) return;
    cpArbiter *arbiter = pool_item(contacts, contacts->used);
    if (!internals_collide(arbiter, shape, other, margin_of(shape), margin_of(other)) ||
        !internals_drop_points(arbiter, widest_gap(shape, other, arbiter)) ||
        !exchange_filter(space, arbiter))
        return;
    const SpaceBody *member = member_of(shape);
    if (space_solid_of(other)->surface) drive_belt(space, arbiter, space_solid_of(other));
    if (member->hole.is_found && space_solid_of(other)->body == NO_BODY)
        cpArbiterSetFriction(arbiter, 0); /* or a push would wedge it against the far side */
    if (member->body->kind != BODY_BALL && !warm_start(space, arbiter)) {
        note_thud(space, arbiter, member, member_of(other));
        if (space->step.knock_speed > 0 && member_of(other))
            note_knocks(space, arbiter, member, member_of(other));
    }
    contacts->used++;
}

static SpaceBody *first_body_of(const cpArbiter *arbiter) {
    cpBody *body, *other;
    cpArbiterGetBodies(arbiter, &body, &other);
    return cpBodyGetUserData(body);
}

/* Whether a contact squeezes a body from the side. Friction there may be all that holds it up. */
static bool is_squeezing(const Space *space, const cpArbiter *arbiter) {
    cpVect normal = cpArbiterGetNormal(arbiter);
    double weight = first_body_of(arbiter)->body->mass * space->step.gravity * space->step.dt;
    return fabs(normal.y) <= STEEPEST_GROUND_COSINE &&
           fabs(cpvdot(cpArbiterTotalImpulse(arbiter), normal)) > LEAST_SQUEEZE * weight;
}

static void drop_impulses_of_awake(Space *space) {
    Constraints *links = space->links;
    int kept = 0;
    for (int i = 0; i < links->impulse_count; i++) {
        int sleeper = links->impulses[i].sleeper;
        const Body *body = sleeper ? collision_find_body(space->scene, sleeper) : NULL;
        if (body && body_is_asleep(body)) links->impulses[kept++] = links->impulses[i];
    }
    links->impulse_count = kept;
}

/* The solver finds the forces in a plain stack again at once, so a sleeping one keeps none. It
 * cannot find those of a wedge, which depend on how hard the body was driven in. */
void contacts_save(Space *space) {
    Constraints *links = space->links;
    const Pool *contacts = &space->pools.contacts;
    drop_impulses_of_awake(space);
    for (int i = 0; i < contacts->used; i++) {
        SpaceBody *member = first_body_of(pool_item(contacts, i));
        if (body_is_asleep(member->body) && is_squeezing(space, pool_item(contacts, i)))
            islands_root(space, member)->is_wedged = true;
    }
    for (int i = 0; i < contacts->used; i++) {
        SpaceBody *member = first_body_of(pool_item(contacts, i));
        bool is_asleep = body_is_asleep(member->body);
        if (is_asleep && !islands_root(space, member)->is_wedged) continue;
        Impulse *saved = links->impulses + links->impulse_count;
        int count = internals_save_impulses(pool_item(contacts, i), saved,
                                            MAX_CONTACTS - links->impulse_count);
        for (int k = 0; k < count && is_asleep; k++) saved[k].sleeper = member->body->id;
        links->impulse_count += count;
    }
}
