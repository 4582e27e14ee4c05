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
} Pools;

/* Allocates room for this many Chipmunk bodies, shapes and joints. */
Pools pools_new(Arena *arena, int bodies, int shapes, int joints);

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

/* Adds a shape with a chosen id. Chipmunk identifies contacts by their shapes' ids, which would
 * otherwise depend on how many shapes had been added before. */
void internals_add_shape(cpSpace *space, cpShape *shape, int id);

/* Steps the space as if its previous step had the same length, so that a new space gives the same
 * results as one that has been running. */
void internals_step(cpSpace *space, double dt);

/* Warm starts a contact from the impulses saved in the last tick. `cursor` remembers where in them
 * to look next. */
void internals_load_contact(cpArbiter *arbiter, const Impulse *impulses, int count, int *cursor);

/* Saves the impulse of each contact, up to `capacity`, and returns how many. */
int internals_save_contacts(const cpSpace *space, Impulse *impulses, int capacity);

/* Warm starts a constraint from joint->impulse. */
void internals_load_joint(cpConstraint *constraint, const Joint *joint);

/* Saves a constraint's impulse in joint->impulse. */
void internals_save_joint(const cpConstraint *constraint, Joint *joint);
