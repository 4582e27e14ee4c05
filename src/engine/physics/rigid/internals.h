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

Pools pools_new(Arena *arena, int bodies, int shapes, int joints);

static inline void *pool_item(const Pool *pool, int index) {
    return pool->items + (size_t)index * pool->size;
}

/* Zeroed, as Chipmunk's init functions expect. */
static inline void *pool_take(Pool *pool) {
    return memset(pool_item(pool, pool->used++), 0, pool->size);
}

/* Like cpBodySetPosition and cpBodySetAngle, but with the project's own sine and cosine. */
void internals_pose(cpBody *body, Vec2 centre, double angle);

/* The velocity with which the solver pushes overlapping bodies apart, for this step only. */
Vec2 internals_bias(const cpBody *body);
double internals_spin_bias(const cpBody *body);

/* Contact points are named after their shapes' ids, so these must not depend on the past. */
void internals_add_shape(cpSpace *space, cpShape *shape, int id);

/* Steps as if the space had been stepped like this before, so that a new one behaves as an old. */
void internals_step(cpSpace *space, double dt);

/* Warm starting: the solver begins from its last answer. `cursor` remembers where to look next. */
void internals_load_contact(cpArbiter *arbiter, const Impulse *impulses, int count, int *cursor);
int internals_save_contacts(const cpSpace *space, Impulse *impulses, int capacity);
void internals_load_joint(cpConstraint *constraint, const Joint *joint);
void internals_save_joint(const cpConstraint *constraint, Joint *joint);
