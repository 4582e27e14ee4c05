/* Solves each island by itself, and puts it to sleep as a whole.
 *
 * Chipmunk's solver is iterative, and a fixed number of iterations suits nothing: a tall stack that
 * is only partly solved bends like rubber and falls, while one that is at rest needs almost none.
 * So each island gets as many as it takes for its velocities to stop changing. */
#include "physics/rigid/space.h"

/* An island has converged when an iteration changes no velocity by more than LEAST_CHANGE, or by
 * more than CHANGE_SHARE of what the first iteration did. */
static const double LEAST_CHANGE = 1e-4; /* px/s */
static const double CHANGE_SHARE = 1e-3;
/* What a correction leaves undone, the next tick does, so it need not be as exact. */
static const double CORRECTION_WEIGHT = 0.01;
/* A longer tick has more to correct, so the limit is a rate. */
static const double MOST_ITERATIONS_PER_SECOND = 6000;

/* A body is still while no part of it goes faster than this, nor than a fall would make it go in
 * FALL_SECONDS. So a throw in weak gravity does not fall asleep at its top. */
static const double STILL_SPEED = 0.5; /* px/s */
static const double FALL_SECONDS = 0.02, LEAST_SLEEP_TIME = 0.1;

/* A linked list of contacts, joints or bodies for each island, by the index of its root. */
typedef struct Lists {
    int *first, *next; /* -1 ends a list */
} Lists;

struct Islands {
    Lists contacts, joints, jointed_bodies;
    double *still_seconds; /* the least of any of its bodies */
};

Islands *islands_new(Arena *arena, const Pools *pools) {
    int bodies = pools->bodies.capacity;
    Islands *islands = ARENA_NEW(arena, Islands, 1);
    *islands =
        (Islands){{ARENA_NEW(arena, int, bodies), ARENA_NEW(arena, int, pools->contacts.capacity)},
                  {ARENA_NEW(arena, int, bodies), ARENA_NEW(arena, int, pools->joints.capacity)},
                  {ARENA_NEW(arena, int, bodies), ARENA_NEW(arena, int, bodies)},
                  ARENA_NEW(arena, double, bodies)};
    return islands;
}

static int root_of(Space *space, const SpaceBody *member) {
    SpaceBody *members = space->members;
    int index = (int)(member - members);
    while (members[index].parent != index)
        index = members[index].parent = members[members[index].parent].parent;
    return index;
}

SpaceBody *islands_root(Space *space, const SpaceBody *member) {
    return &space->members[root_of(space, member)];
}

/* A platform that stands still is no reason to stay awake. */
static bool moves_by_itself(const Body *body) {
    return body->posed || body_is_moving(body) || !vec_is_zero(body->moved);
}

void islands_connect(Space *space, SpaceBody *member, SpaceBody *other) {
    if (!other) return;
    if (member->is_dynamic && other->is_dynamic)
        space->members[root_of(space, other)].parent = root_of(space, member);
    else if (member->is_dynamic) member->is_disturbed |= moves_by_itself(other->body);
    else other->is_disturbed |= moves_by_itself(member->body);
}

/* ---- Solving ---- */

static void list_add(Lists *lists, int root, int item) {
    lists->next[item] = lists->first[root];
    lists->first[root] = item;
}

static void list_constraints(Space *space) {
    Islands *islands = space->islands;
    for (int i = 0; i < space->pools.bodies.used; i++)
        islands->contacts.first[i] = islands->joints.first[i] = islands->jointed_bodies.first[i] =
            -1;
    for (int i = 0; i < space->pools.bodies.used; i++)
        if (space->members[i].is_jointed && space->members[i].is_dynamic)
            list_add(&islands->jointed_bodies, root_of(space, &space->members[i]), i);
    for (int i = space->pools.contacts.used - 1; i >= 0; i--) {
        cpBody *body, *other;
        cpArbiterGetBodies(pool_item(&space->pools.contacts, i), &body, &other);
        list_add(&islands->contacts, root_of(space, cpBodyGetUserData(body)), i);
    }
    for (int i = space->pools.joints.used - 1; i >= 0; i--) {
        SpaceBody *const *ends = space->joints[i].ends;
        list_add(&islands->joints, root_of(space, ends[ends[0]->is_dynamic ? 0 : 1]), i);
    }
}

static void swap_biases(Space *space, int root) {
    const Lists *bodies = &space->islands->jointed_bodies;
    for (int i = bodies->first[root]; i >= 0; i = bodies->next[i])
        internals_swap_bias(space->members[i].solver_body);
}

/* Returns the largest change of velocity that it made. */
static double iterate(Space *space, int root) {
    const Lists *contacts = &space->islands->contacts, *joints = &space->islands->joints;
    double change = 0;
    for (int i = contacts->first[root]; i >= 0; i = contacts->next[i])
        change = greater(change, internals_solve_contact(pool_item(&space->pools.contacts, i)));
    for (int i = joints->first[root]; i >= 0; i = joints->next[i])
        change = greater(change, chains_solve_joint(space, i, false));
    swap_biases(space, root);
    for (int i = joints->first[root]; i >= 0; i = joints->next[i])
        change = greater(change, CORRECTION_WEIGHT * chains_solve_joint(space, i, true));
    swap_biases(space, root);
    return change;
}

void islands_solve(Space *space) {
    if (space->pools.contacts.used + space->pools.joints.used == 0) return;
    list_constraints(space);
    joints_prepare(space);
    chains_prepare(space);
    int most = (int)(MOST_ITERATIONS_PER_SECOND * space->step.dt);
    for (int root = 0; root < space->pools.bodies.used; root++) {
        if (space->members[root].parent != root) continue;
        double change = iterate(space, root), enough = greater(LEAST_CHANGE, CHANGE_SHARE * change);
        for (int done = 1; done < most && change > enough; done++) change = iterate(space, root);
    }
}

/* ---- Sleep ---- */

static bool is_loose(const SpaceBody *member) {
    return member->is_dynamic && member->body->kind == BODY_LOOSE;
}

/* A character or a ball is never still, so it keeps its island awake. */
static bool is_still(const SpaceBody *member, PhysicsStep step) {
    const Body *body = member->body;
    double radius = (body->size.x + body->size.y) / 2;
    double speed = greater(vec_length(body->velocity) + fabs(body->spin) * radius,
                           (vec_length(body->moved) + fabs(body->turned) * radius) / step.dt);
    return is_loose(member) && !member->is_disturbed &&
           speed <= lesser(STILL_SPEED, step.gravity * FALL_SECONDS);
}

/* Every body takes its island's time. Otherwise a see-saw that had been still under a passing load
 * would fall asleep in the tick in which the load left, before it had begun to rise. */
bool islands_fall_asleep(Space *space) {
    PhysicsStep step = space->step;
    if (step.sleep_time == 0 || space->scene->loose_count == 0) return false;
    double *seconds = space->islands->still_seconds;
    SpaceBody *end = space->members + space->pools.bodies.used;
    for (int i = 0; i < space->pools.bodies.used; i++) seconds[i] = INFINITY;
    for (SpaceBody *each = space->members; each < end; each++) {
        double *least = &seconds[root_of(space, each)];
        *least = is_still(each, step) ? lesser(*least, each->body->rest.seconds + step.dt) : 0;
    }
    bool has_slept = false;
    for (SpaceBody *each = space->members; each < end; each++) {
        if (!is_loose(each)) continue;
        each->body->rest.seconds = seconds[root_of(space, each)];
        if (each->body->rest.seconds < greater(step.sleep_time, LEAST_SLEEP_TIME)) continue;
        sleep_begin(space->scene, each->body);
        has_slept = true;
    }
    return has_slept;
}
