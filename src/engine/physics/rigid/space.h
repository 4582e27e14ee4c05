/* Private to physics/: the Chipmunk space.
 *
 * It is emptied and filled again in every tick, in order of id, because Chipmunk's caches remember
 * the past, and the order of its solver depends on them. It is given only what needs a solver: the
 * players, the loose (dynamic rigid) bodies that are awake, and whatever is next to one of those or
 * on a joint.
 *
 *   space.c      fills it with bodies and shapes, and steps it
 *   joints.c     makes a Chipmunk constraint of each Joint
 *   contacts.c   collides the pairs of shapes that the collision world finds
 *   islands.c    runs Chipmunk's solver on each island, and puts islands to sleep
 *   chains.c     solves a chain of pivots exactly
 *   exchange.c   passes momentum between a character and the solver
 *   holes.c      lets a box drop into a hole that only just fits it
 *   loose.c      moves the loose bodies */
#pragma once

#include "physics/physics.h"
#include "physics/rigid/internals.h"
#include "physics/sleep.h"

/* In pixels. In Chipmunk a loose body's corners have this radius, so that it slides over seams.
 * A character's sweep stops at the unrounded box, so in Chipmunk the character is grown by a
 * margin, CHARACTER_RIM, that lets it still touch a rounded corner. */
#define LOOSE_ROUNDING 0.5
#define CHARACTER_RIM 0.25

/* In pixels. A loose body's shape is grown by this too, so that a corner which is about to come
 * down on a face has a contact already. Without that, the boxes of a stack rock from corner to
 * corner. */
#define CONTACT_MARGIN 0.25

/* In pixels. A body that is deeper than this in a one-way floor came from below or the side. */
#define ONE_WAY_DEPTH 1.5

/* A hole in the level that a box is dropping into. */
typedef struct Hole {
    bool is_found;
    double left, right; /* the box's centre fits between these */
} Hole;

/* A body that is in the Chipmunk space in this tick. */
typedef struct SpaceBody {
    Body *body;
    cpBody *solver_body;
    cpShape *shape; /* NULL until something comes near */
    bool is_dynamic, is_jointed;
    bool is_on_loose;  /* a character that stands on a loose body */
    bool is_loaded;    /* a character with a loose body at its side */
    bool is_disturbed; /* it is beside or joined to something that moves by itself */
    bool is_wedged;    /* of an island's root: it is falling asleep with a body squeezed in it */
    int parent;        /* towards the root of its island, as in a union-find */
    Hole hole;
    Vec2 given;          /* its velocity before solving */
    Vec2 move;           /* of a loose body: the displacement that the solver asks for */
    const Solid *turned; /* its shape with this tick's rotation; NULL if it hardly turns */
} SpaceBody;

/* A joint that is in the space in this tick. */
typedef struct SpaceJoint {
    Joint *joint;
    cpConstraint *constraint;
    SpaceBody *ends[2];       /* the second is NULL for the map */
    cpConstraint *correction; /* a copy that mends its error, or NULL */
    Softness softness;        /* of a spring */
} SpaceJoint;

typedef struct TurnedShape {
    Solid solid;
    Corner corners[MAX_BODY_CORNERS];
} TurnedShape;

typedef struct Islands Islands;
typedef struct Chains Chains;

/* A hash table of the last tick's impulses, by their keys. Each index is one more than the place in
 * Constraints.impulses, so that 0 ends a list. */
typedef struct ImpulseIndex {
    int *buckets, *next;
    unsigned mask;
} ImpulseIndex;

struct Space {
    cpSpace *chipmunk;
    CollisionWorld *scene;
    Constraints *links;
    Mishaps *mishaps;
    Pools pools;
    PhysicsStep step;
    SpaceBody *members; /* one for each of pools.bodies */
    int *member_of_id;
    int *shape_of_solid; /* for each of the level's solids */
    const Solid **solid_of_shape;
    SpaceJoint *joints; /* one for each of pools.joints */
    ImpulseIndex impulse_index;
    Islands *islands;
    Chains *chains;

    TurnedShape *turned_shapes; /* room for each member's */

    /* The characters' boxes, for loose.c. It fills these when it first needs them in a tick. */
    Box *character_boxes;
    const Body **characters;
    Grid character_grid;
    bool has_character_grid;
};

/* Makes an empty space for bodies with ids below `body_capacity`. */
Space *space_new(Arena *arena, CollisionWorld *scene, Constraints *links, Mishaps *mishaps,
                 int body_capacity);

/* Frees what Chipmunk allocated. */
void space_free(Space *space);

/* Runs Chipmunk's solver, changes each character's `drive` by the result, and moves the loose
 * bodies. Returns whether any of them has fallen asleep. */
bool space_solve(Space *space, PhysicsStep step);

/* The body with this id, or NULL if it is not in the space in this tick. */
static inline SpaceBody *space_find_body(const Space *space, int id) {
    if (id == NO_BODY) return NULL;
    int index = space->member_of_id[id]; /* may be left over from an earlier tick */
    bool is_current = index < space->pools.bodies.used && space->members[index].body->id == id;
    return is_current ? &space->members[index] : NULL;
}

/* The solid that a shape was made from; NULL for a character or a ball. */
static inline const Solid *space_solid_of(const cpShape *shape) {
    return *(const Solid **)cpShapeGetUserData(shape);
}

static inline cpVect to_chipmunk(Vec2 a) { return cpv(a.x, a.y); }

/* ---- joints.c ---- */

/* Makes the Chipmunk constraint of a joint, between two bodies that are in the space. */
void joints_add(Space *space, Joint *joint, SpaceBody *body, SpaceBody *other);

/* Makes the springs soft, and has each other joint's error mended. Call it after
 * internals_begin_step. */
void joints_prepare(Space *space);

/* Saves each joint's impulse for the next tick, and lists those that it breaks. */
void joints_save(Space *space);

/* Whether a joint holds these two together, so that they do not collide. A character always does.
 */
bool joints_connect(const SpaceBody *one, const SpaceBody *other);

/* ---- contacts.c ---- */

/* Allocates the index, and room for this many contact points. */
ImpulseIndex contacts_new_index(Arena *arena, int capacity);

/* Indexes the last tick's impulses. Call it before contacts_collide. */
void contacts_begin(Space *space);

/* Adds a contact between two shapes, if they touch. The first is a dynamic body's. */
void contacts_collide(Space *space, const cpShape *shape, const cpShape *other);

/* Saves each contact's impulse, for the next tick to start from. Call it after
 * islands_fall_asleep. */
void contacts_save(Space *space);

/* ---- islands.c ---- */

Islands *islands_new(Arena *arena, const Pools *pools);

/* Notes that two bodies are near each other or joined. `other` may be NULL, for the level. */
void islands_connect(Space *space, SpaceBody *member, SpaceBody *other);

/* The member that stands for this one's island. */
SpaceBody *islands_root(Space *space, const SpaceBody *member);

/* Iterates over the contacts and joints of each island, until its velocities stop changing. */
void islands_solve(Space *space);

/* After the loose bodies have moved, puts each island to sleep that has been still for long enough.
 * Returns whether there was one. */
bool islands_fall_asleep(Space *space);

/* ---- chains.c ---- */

Chains *chains_new(Arena *arena, const Pools *pools);

/* Finds the chains of pivots among the space's joints, and factorises each. */
void chains_prepare(Space *space);

/* Solves the joint with this index, or its correction: by Chipmunk, or with its whole chain.
 * Returns the largest change of velocity that it made. */
double chains_solve_joint(Space *space, int index, bool is_correction);

/* ---- holes.c ---- */

/* The hole that a loose body is sliding into, if any. Call collision_query around the body first.
 */
Hole hole_under(const CollisionWorld *scene, const Body *body);

/* Holds the body upright and draws it towards the hole. Call it before solving. */
void hole_guide(SpaceBody *member, double dt);

/* Stops the body's move where it lines up with the hole. */
void hole_stop(SpaceBody *member);

/* ---- exchange.c: momentum that passes between a character and the solver ---- */

/* The mass that a character has in the solver, which is more than its own while it carries a
 * load. */
double exchange_mass(const CollisionWorld *scene, const Body *character);

/* The velocity with which a character enters the solver. */
Vec2 exchange_give(SpaceBody *character, PhysicsStep step);

/* Applies the velocity that the solver gave a character to its drive and its contacts. */
void exchange_take(SpaceBody *character, Vec2 solved);

/* Adjusts a contact of a character, a ball or a one-way floor, and returns whether it counts. Its
 * first shape must be a dynamic body's. */
bool exchange_filter(Space *space, cpArbiter *arbiter);

/* ---- loose.c ---- */

/* Moves the loose bodies and the balls by their solved velocities, without tunnelling. */
void loose_move_all(Space *space);
