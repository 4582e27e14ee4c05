/* One tick of physics. Used the obvious way, Chipmunk moves first and collides afterwards, so
 * bodies sink into floors and pass through walls. Here the order is turned round:
 *
 *   1. sleeping bodies wake, if they have been disturbed                          (sleep.c)
 *   2. Chipmunk collides and solves, which changes velocities and moves nothing   (space.c)
 *   3. loose bodies and platforms move                                            (loose.c)
 *   4. each character is swept along its velocity                                 (character.c)
 *
 * docs/architecture.md gives the reasons at length. */
#pragma once

#include "physics/collision/collision_world.h"

typedef struct Space Space;

/* The physics state that is not in the bodies: the joints, and the contacts' warm-start
 * impulses. */
typedef struct Constraints {
    Joint *joints;
    int joint_count;
    Impulse *impulses;
    int impulse_count;
} Constraints;

enum { MAX_KNOCKS = 64 };

/* What happened in the last step that entities have to be told of. It is no part of the state. */
typedef struct Mishaps {
    Knock knocks[MAX_KNOCKS];
    int knock_count;
    int *broken; /* the owners of the joints that were pulled too hard */
    int broken_count;
    /* The loose body that had the hardest collision, and how hard: the speed at which a body of
     * mass 1 would have the same energy. That is 0 if there was none. */
    int thudded;
    double thud_speed;
} Mishaps;

typedef struct PhysicsStep {
    double dt;
    double gravity;     /* of loose bodies, and of a character's weight on them */
    double push_time;   /* how long a character takes to put its speed into a load */
    double sleep_time;  /* how long an island must be still before it sleeps; 0 for never */
    double knock_speed; /* the least that makes a Knock; 0 for none */
} PhysicsStep;

typedef struct Physics {
    CollisionWorld scene;
    Constraints links;
    Mishaps mishaps;
    Space *space;
    int *scratch;
    bool ran_out_of_joints;
} Physics;

/* Call once scene.geometry is built. */
void physics_init(Physics *physics, Arena *arena, int body_capacity);

/* Frees the Chipmunk space. The rest belongs to the arena. */
void physics_free(Physics *physics);

/* Moves the bodies that were given to the last collision_rebuild, by one tick. */
void physics_step(Physics *physics, PhysicsStep step);

/* Adds a joint. Returns false if there are MAX_JOINTS already. */
bool physics_join(Physics *physics, Joint joint);

/* Changes the `speed` of the motors that have this `owner`. */
void physics_set_motor(Physics *physics, int owner, double speed);

/* Whether a joint's owner has gone. */
static inline bool joint_is_cut(const CollisionWorld *scene, const Joint *joint) {
    return joint->owner && !collision_find_body(scene, joint->owner);
}

/* Whether a joint holds this body, as one does a bridge's log. */
bool physics_is_jointed(const Physics *physics, int body);

/* Removes every joint on this body. */
void physics_release(Physics *physics, int body);

/* Call it when a body is removed: wakes what it held up, and removes its joints. A joint that has
 * an owner stays in the list and does nothing, so that a client which wrongly predicted the removal
 * has only the entity to put back. */
void physics_remove_body(Physics *physics, Body *body);

/* Makes and frees a Chipmunk space. Some builds of Chipmunk print a greeting for the first space,
 * so call this with the output silenced. */
void physics_warm_up(void);

/* Call before a body is put somewhere else with its joints. It wakes what rests on the body, and
 * drops the forces that its joints had. */
void physics_forget(Physics *physics, Body *body, int id);
