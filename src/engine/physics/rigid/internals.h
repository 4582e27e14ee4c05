/* The few things that Chipmunk 7's public interface cannot do. Only internals.c sees its structs.
 */
#pragma once

#include <chipmunk/chipmunk.h>
#include <string.h>

#include "core/arena.h"
#include "physics/body.h"

/* Memory for cpBodyInit and its like, so that a tick need not allocate. */
typedef struct Pool {
    char *items;
    size_t size;
    int capacity, used;
} Pool;

typedef struct Pools {
    Pool bodies, shapes, joints;
    Pool corrections; /* room for a copy of each joint */
    Pool contacts;    /* each is a cpArbiter, with room for its points */
} Pools;

/* Allocates room for this many Chipmunk bodies, shapes, joints and contacts. */
Pools pools_new(Arena *arena, int bodies, int shapes, int joints, int contacts);

/* The item with this index. */
static inline void *pool_item(const Pool *pool, int index) {
    return pool->items + (size_t)index * pool->size;
}

/* Takes the next free item, zeroed as Chipmunk's init functions expect. */
static inline void *pool_take(Pool *pool) {
    return memset(pool_item(pool, pool->used++), 0, pool->size);
}

/* Like cpBodySetPosition and cpBodySetAngle, but with the project's own sine and cosine. */
void internals_pose(cpBody *body, Vec2 centre, double angle);

/* The velocity with which the solver pushes overlapping bodies apart, for this step only. */
Vec2 internals_bias(const cpBody *body);

/* The angular velocity that goes with internals_bias. */
double internals_spin_bias(const cpBody *body);

/* Takes everything out of the space at once, and empties the pools. */
void internals_empty(cpSpace *space, Pools *pools);

/* Readies a shape for internals_collide. A contact's key is made from its shapes' ids. */
void internals_place_shape(cpShape *shape, int id, double friction, void *user_data);

/* The first half of a step: applies gravity and the warm-start impulses, and prepares the contacts
 * and joints to be solved. A new space gives the same results as one that has been running. */
void internals_begin_step(cpSpace *space, const Pools *pools, double dt);

/* ---- Contacts ---- */

/* Runs Chipmunk's narrow phase, and fills in an item of Pools.contacts, with `a` as its first
 * shape. Each shape counts as smaller by its margin, so a point may have a gap. False if there is
 * no point. */
bool internals_collide(cpArbiter *arbiter, const cpShape *a, const cpShape *b, double margin_of_a,
                       double margin_of_b);

/* Gives the surface of a contact's second shape a velocity along it, as a conveyor belt has. */
void internals_move_surface(cpArbiter *arbiter, cpVect velocity);

/* The distance between a contact's two points, or 0 if it has only one. */
double internals_contact_width(const cpArbiter *arbiter);

/* Drops each point whose gap is wider than this. Returns false if none is left. */
bool internals_drop_points(cpArbiter *arbiter, double widest_gap);

/* Identifies a contact's point from one tick to the next. */
uint64_t internals_contact_key(const cpArbiter *arbiter, int point);

/* Warm starts a contact's point. */
void internals_load_impulse(cpArbiter *arbiter, int point, const Impulse *impulse);

/* Saves the impulse of each point, up to `capacity`, and returns how many. */
int internals_save_impulses(const cpArbiter *arbiter, Impulse *impulses, int capacity);

/* The same for every contact that a space has found by itself. */
int internals_save_contacts(const cpSpace *space, Impulse *impulses, int capacity);

/* One iteration of Chipmunk's solver on a contact. Returns the largest change of velocity. */
double internals_solve_contact(cpArbiter *arbiter);

/* ---- Joints ---- */

/* Whether a constraint in the space is between these two. */
bool internals_are_joined(cpBody *one, const cpBody *other);

/* Makes a cpPinJoint of the joint's length. */
void internals_init_rod(void *constraint, cpBody *a, cpBody *b, const Joint *joint);

/* How a rod gives: it aims for the speed `bias`, less `give` times the impulse that it has made.
 * Zeroed, it is rigid. */
typedef struct Softness {
    double bias, give;
} Softness;

/* Makes a rod a spring of this angular frequency and damping ratio, for this step. */
Softness internals_soften_rod(cpConstraint *constraint, double frequency, double damping,
                              double dt);

/* Has a constraint mend its error gradually, by changing velocities. */
void internals_ease_joint(cpConstraint *constraint, const Joint *joint, double dt);

/* Has a constraint only keep its error from growing, and makes a copy of it in `room` that mends
 * the error. Returns the copy. Solve it between two calls of internals_swap_bias. */
cpConstraint *internals_split_joint(cpConstraint *constraint, const Joint *joint, void *room,
                                    double dt);

/* Swaps a body's velocity with its internals_bias, so that a constraint acts on that instead. */
void internals_swap_bias(cpBody *body);

/* As internals_solve_contact, for a constraint. */
double internals_solve_joint(cpConstraint *constraint, Softness softness, double dt);

typedef struct PivotEnd {
    Vec2 arm; /* from the body's centre to the pivot */
    double inverse_mass, inverse_moment;
} PivotEnd;

typedef struct Pivot {
    PivotEnd ends[2];
} Pivot;

/* How a pivot joint lies in this step. */
Pivot internals_pivot(const cpConstraint *constraint);

/* The velocity that a pivot's second body lacks, relative to its first, for the joint to hold. */
Vec2 internals_pivot_error(const cpConstraint *constraint);

/* Gives a pivot's second body an impulse, and its first the opposite. */
void internals_push_pivot(cpConstraint *constraint, Vec2 impulse);

/* Warm starts a constraint from joint->impulse. */
void internals_load_joint(cpConstraint *constraint, const Joint *joint);

/* Saves a constraint's impulse in joint->impulse. */
void internals_save_joint(cpConstraint *constraint, Joint *joint);
