/* Private to physics/: the Chipmunk space.
 *
 * It is emptied and filled again in every tick, in order of id, because Chipmunk's caches and trees
 * remember the past, and the order of its solver depends on them. It is given only what needs a
 * solver: the players, the loose (dynamic rigid) bodies, and whatever is next to one of those or
 * on a joint. */
#pragma once

#include "physics/physics.h"
#include "physics/rigid/internals.h"

/* In pixels. In Chipmunk a loose body's corners have this radius, so that it slides over seams.
 * A character's sweep stops at the unrounded box, so in Chipmunk the character is grown by a
 * margin, CHARACTER_RIM, that lets it still touch a rounded corner. */
#define LOOSE_ROUNDING 0.5
#define CHARACTER_RIM 0.25

/* In pixels. A body that is deeper than this in a one-way floor came from below or the side. */
#define ONE_WAY_DEPTH 1.5

/* A body that is in the Chipmunk space in this tick. */
typedef struct SpaceBody {
    Body *body;
    cpBody *solver_body;
    bool has_shape, is_jointed;
    bool is_on_loose; /* a character that stands on a loose body */
    bool is_loaded;   /* a character with a loose body at its side */
    Vec2 given;       /* its velocity before solving */
    Vec2 move;        /* of a loose body: the displacement that the solver asks for */
} SpaceBody;

struct Space {
    cpSpace *chipmunk;
    CollisionWorld *scene;
    Constraints *links;
    Pools pools;
    PhysicsStep step;
    SpaceBody *members; /* one for each of pools.bodies */
    int *member_of_id;
    int *shape_of_solid; /* for each of the level's solids */
    const Solid **solid_of_shape;
    int *joint_of_constraint;
    int impulse_cursor;
};

/* Makes an empty space for bodies with ids below `body_capacity`. */
Space *space_new(Arena *arena, CollisionWorld *scene, Constraints *links, int body_capacity);

/* Frees what Chipmunk allocated. */
void space_free(Space *space);

/* Runs Chipmunk's solver, changes each character's `drive` by the result, and moves the loose
 * bodies. */
void space_solve(Space *space, PhysicsStep step);

/* The body with this id, or NULL if it is not in the space in this tick. */
static inline SpaceBody *space_find_body(const Space *space, int id) {
    if (id == NO_BODY) return NULL;
    int index = space->member_of_id[id]; /* may be left over from an earlier tick */
    bool is_current = index < space->pools.bodies.used && space->members[index].body->id == id;
    return is_current ? &space->members[index] : NULL;
}

/* ---- exchange.c: momentum that passes between a character and the solver ---- */

/* The mass that a character has in the solver, which is more than its own while it carries a
 * load. */
double exchange_mass(const CollisionWorld *scene, const Body *character);

/* The velocity with which a character enters the solver. */
Vec2 exchange_give(SpaceBody *character, PhysicsStep step);

/* Applies the velocity that the solver gave a character to its drive and its contacts. */
void exchange_take(SpaceBody *character, Vec2 solved);

/* Chipmunk's pre-solve callback: drops or adjusts the contacts of characters and one-way floors. */
cpBool exchange_filter(cpArbiter *arbiter, cpSpace *chipmunk, cpDataPointer space);

/* ---- loose.c ---- */

/* Moves the loose bodies and the balls by their solved velocities, without tunnelling. */
void loose_move_all(Space *space);
