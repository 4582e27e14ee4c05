/* Solves a chain of pivots, such as a bridge, exactly.
 *
 * An iterative solver passes a pull along a chain by one link at a time, and needs about the square
 * of its length in iterations. A long bridge would hang like elastic. But each pivot of a chain
 * shares a body only with the one before and the one after, so its equations are a
 * block-tridiagonal system, which Gaussian elimination solves in one pass down the chain and one
 * back. */
#include "physics/rigid/space.h"

/* Each pivot gives by this share, so that a chain which is pulled straight still has a solution. */
static const double GIVE = 1e-9;

enum { NONE = -1 };

/* A 2 by 2 matrix, by rows. */
typedef struct Matrix {
    Vec2 top, bottom;
} Matrix;

/* There is one for each of the space's joints. */
typedef struct Link {
    int neighbours[2]; /* at each end, the other pivot on that body */
    bool is_placed;
    int before, after; /* in its chain */
    Pivot pivot;
    Matrix coupling; /* the velocity here that an impulse at `before` makes */
    Matrix inverse;  /* of its diagonal block, once those before it have been eliminated */
    Vec2 impulse;
} Link;

struct Chains {
    Link *links;
    /* For each of the space's bodies: */
    int *first_pivot; /* the first joint on it, or NONE once a second has been paired with that */
    int *chain;       /* the last chain to pass through it */
};

Chains *chains_new(Arena *arena, const Pools *pools) {
    Chains *chains = ARENA_NEW(arena, Chains, 1);
    *chains = (Chains){ARENA_NEW(arena, Link, pools->joints.capacity),
                       ARENA_NEW(arena, int, pools->bodies.capacity),
                       ARENA_NEW(arena, int, pools->bodies.capacity)};
    return chains;
}

/* ---- Matrices ---- */

static Vec2 times(Matrix m, Vec2 v) { return vec(vec_dot(m.top, v), vec_dot(m.bottom, v)); }

static Matrix transposed(Matrix m) {
    return (Matrix){{m.top.x, m.bottom.x}, {m.top.y, m.bottom.y}};
}

static Matrix product(Matrix a, Matrix b) {
    Matrix columns = transposed(b);
    return (Matrix){times(columns, a.top), times(columns, a.bottom)};
}

static Matrix sum(Matrix a, Matrix b, double share_of_b) {
    return (Matrix){vec_along(a.top, b.top, share_of_b), vec_along(a.bottom, b.bottom, share_of_b)};
}

static Matrix inverted(Matrix m) {
    double scale = 1 / vec_cross(m.top, m.bottom);
    return (Matrix){vec_scale(vec(m.bottom.y, -m.top.y), scale),
                    vec_scale(vec(-m.bottom.x, m.top.x), scale)};
}

/* The velocity at one point of a body that a unit impulse at another point of it makes. */
static Matrix response(const PivotEnd *at, const PivotEnd *from) {
    Vec2 turn = vec_scale(vec(-from->arm.y, from->arm.x), at->inverse_moment);
    return (Matrix){vec_along(vec(at->inverse_mass, 0), turn, -at->arm.y),
                    vec_along(vec(0, at->inverse_mass), turn, at->arm.x)};
}

/* ---- Finding the chains ---- */

static bool is_pivot(const SpaceJoint *joint) {
    return joint->joint->kind == JOINT_PIVOT && joint->correction;
}

static int end_on(const SpaceJoint *joint, const SpaceBody *body) { return joint->ends[1] == body; }

static void pair_pivots(Space *space) {
    Chains *chains = space->chains;
    for (int i = 0; i < space->pools.bodies.used; i++)
        chains->first_pivot[i] = chains->chain[i] = NONE;
    for (int i = 0; i < space->pools.joints.used; i++) {
        Link *link = &chains->links[i];
        *link = (Link){{NONE, NONE}, .before = NONE, .after = NONE};
        for (int end = 0; end < 2 && is_pivot(&space->joints[i]); end++) {
            const SpaceBody *body = space->joints[i].ends[end];
            if (!body || !body->is_dynamic) continue;
            int *first = &chains->first_pivot[body - space->members];
            link->neighbours[end] = *first;
            if (*first != NONE)
                chains->links[*first].neighbours[end_on(&space->joints[*first], body)] = i;
            *first = *first == NONE ? i : NONE;
        }
    }
}

/* Marks a body as part of a chain. Returns false if it already was, as in a loop. */
static bool pass_through(Space *space, const SpaceBody *body, int head) {
    if (!body || !body->is_dynamic) return true;
    int *chain = &space->chains->chain[body - space->members];
    bool is_new = *chain != head;
    *chain = head;
    return is_new;
}

/* Eliminates the link before this one, which shares the body at this one's `end`. */
static void factorise(Link *link, const Link *before, int end, int befores_end) {
    const PivotEnd *ends = link->pivot.ends;
    Matrix block = sum(response(&ends[0], &ends[0]), response(&ends[1], &ends[1]), 1);
    block = sum(block, (Matrix){{1, 0}, {0, 1}}, GIVE * (block.top.x + block.bottom.y));
    if (before) {
        /* A pivot pushes its first body one way, and its second the other. */
        link->coupling = sum((Matrix){0}, response(&ends[end], &before->pivot.ends[befores_end]),
                             end == befores_end ? 1 : -1);
        block =
            sum(block,
                product(product(link->coupling, before->inverse), transposed(link->coupling)), -1);
    }
    link->inverse = inverted(block);
}

/* Follows a chain from its first pivot, which it enters by the end `entry`. */
static void place_chain(Space *space, int head, int entry) {
    Link *links = space->chains->links;
    pass_through(space, space->joints[head].ends[entry], head);
    for (int index = head, before = NONE, befores_exit = 0;;) {
        Link *link = &links[index];
        const SpaceBody *onward = space->joints[index].ends[!entry];
        if (link->is_placed || !pass_through(space, onward, head)) return;
        link->is_placed = true;
        link->pivot = internals_pivot(space->joints[index].constraint);
        link->before = before;
        if (before != NONE) links[before].after = index;
        factorise(link, before == NONE ? NULL : &links[before], entry, befores_exit);
        before = index;
        befores_exit = !entry;
        if ((index = link->neighbours[!entry]) == NONE) return;
        entry = end_on(&space->joints[index], onward);
    }
}

/* Open chains are followed from an end. What is left is in loops, which are cut anywhere. */
void chains_prepare(Space *space) {
    const Link *links = space->chains->links;
    if (space->pools.joints.used) pair_pivots(space);
    for (int is_loop = 0; is_loop < 2; is_loop++)
        for (int i = 0; i < space->pools.joints.used; i++) {
            int entry = links[i].neighbours[0] != NONE;
            if (is_pivot(&space->joints[i]) && !links[i].is_placed &&
                (is_loop || links[i].neighbours[entry] == NONE))
                place_chain(space, i, entry);
        }
}

/* ---- Solving ---- */

static cpConstraint *constraint_of(const Space *space, int index, bool is_correction) {
    return is_correction ? space->joints[index].correction : space->joints[index].constraint;
}

static double solve_chain(Space *space, int head, bool is_correction) {
    Link *links = space->chains->links, *link = NULL;
    double change = 0;
    for (int index = head; index != NONE; index = link->after) {
        const Link *before = link;
        link = &links[index];
        link->impulse = internals_pivot_error(constraint_of(space, index, is_correction));
        change = greater(change, vec_length(link->impulse));
        if (before) link->impulse = vec_sub(link->impulse, times(link->coupling, before->impulse));
        link->impulse = times(link->inverse, link->impulse);
    }
    for (; link; link = link->before == NONE ? NULL : &links[link->before]) {
        if (link->after != NONE) {
            const Link *after = &links[link->after];
            link->impulse =
                vec_sub(link->impulse,
                        times(link->inverse, times(transposed(after->coupling), after->impulse)));
        }
        internals_push_pivot(constraint_of(space, (int)(link - links), is_correction),
                             link->impulse);
    }
    return change;
}

double chains_solve_joint(Space *space, int index, bool is_correction) {
    const Link *link = &space->chains->links[index];
    cpConstraint *constraint = constraint_of(space, index, is_correction);
    if (link->is_placed) return link->before == NONE ? solve_chain(space, index, is_correction) : 0;
    return constraint
               ? internals_solve_joint(constraint, space->joints[index].softness, space->step.dt)
               : 0;
}
