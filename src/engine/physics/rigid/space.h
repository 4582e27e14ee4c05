/* Private to physics/: the Chipmunk space.
 *
 * It is emptied and filled again in every tick, in order of id, because Chipmunk's caches and trees
 * remember the past, and the order of its solver depends on them. It is given only what needs a
 * solver: the players, the loose bodies, and whatever is next to one of those or on a joint. */
#pragma once

#include "physics/physics.h"
#include "physics/rigid/internals.h"

/* In pixels. A loose body has rounded corners, to get over seams. A character is stopped by the
 * sharp ones, so in Chipmunk it has a rim that is wide enough to reach the round. */
#define LOOSE_ROUNDING 0.5
#define CHARACTER_RIM 0.25

/* In pixels. A body that is deeper than this in a one-way floor came from below or the side. */
#define ONE_WAY_DEPTH 1.5

/* A body's part in this tick's solve. */
typedef struct Member {
    Body *body;
    cpBody *solver_body;
    bool has_shape, is_jointed;
    bool is_on_loose; /* a character that stands on a loose body */
    bool is_loaded;   /* a character with a loose body at its side */
    Vec2 given;       /* the velocity that it went in with */
    Vec2 move;        /* of a loose body: what the solver asks for */
} Member;

struct Space {
    cpSpace *chipmunk;
    CollisionWorld *scene;
    Constraints *links;
    Pools pools;
    PhysicsStep step;
    Member *members; /* one for each of pools.bodies */
    int *member_of_id;
    int *shape_of_solid; /* for each of the level's solids */
    const Solid **solid_of_shape;
    int *joint_of_constraint;
    int impulse_cursor;
};

Space *space_new(Arena *arena, CollisionWorld *scene, Constraints *links, int body_capacity);
void space_free(Space *space);

/* Solves, changes the characters' drives by the result, and moves the loose bodies. */
void space_solve(Space *space, PhysicsStep step);

/* NULL if that body is not in the space. */
Member *space_member(const Space *space, int id);

/* exchange.c: what passes between a character and the solver. */
double exchange_mass(const CollisionWorld *scene, const Body *character);
Vec2 exchange_give(Member *character, PhysicsStep step);
void exchange_take(Member *character, Vec2 solved);
cpBool exchange_filter(cpArbiter *arbiter, cpSpace *chipmunk, cpDataPointer space);

/* loose.c */
void loose_move_all(Space *space);
