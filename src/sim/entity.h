/* An entity is a common header and a block of its type's own state. Neither holds a pointer, so
 * copying the bytes copies the entity. A type is a table of optional callbacks; game/entities/
 * has one short file for each. */
#pragma once

#include "content/level.h"
#include "core/limits.h"
#include "core/random.h"
#include "physics/body.h"
#include "sim/animator.h"

typedef struct World World;
typedef struct DrawList DrawList;
typedef struct Hit Hit;

/* Names an entity without pointing at it. Once that one is gone, the handle finds nothing, even
 * when its slot has been used again. Zeroed, it names no one. */
typedef struct Handle {
    int index;
    int generation;
} Handle;

typedef struct Entity {
    Handle handle; /* a player's index is its slot */
    bool alive;
    bool doomed; /* goes at the end of this tick */
    int type;    /* its place in the game's list */
    int zone;    /* it sleeps while no player is near this one; -1 never sleeps */
    Facing facing;
    int side; /* the last horizontal facing: -1 or 1 */
    int health;
    int team;        /* shots pass through their own team; 0 is none */
    bool intangible; /* shots and touches pass through it, as in a dodge */
    int shots_fired;
    Random random;
    Body body;
    Animator animator;
    _Alignas(double) unsigned char state[ENTITY_STATE_BYTES];
} Entity;

typedef struct EntityType {
    const char *name; /* its class in Tiled */
    size_t state_size;
    const Field *fields;      /* of its state; those that are settings are Tiled properties */
    const char *const *texts; /* properties that stay in the level, as text; ends with NULL */
    Vec2 size;                /* unless its Tiled object has one */

    bool is_exit;            /* it completes levels; `check` warns of one that has none */
    bool is_collectable;     /* `solve --all` tries to touch each */
    bool flies;              /* it does not fall, so it may sleep above a lift */
    bool cuts_through_walls; /* it touches a player even from the far side of a wall or a floor */

    /* For what is made of several bodies, such as a bridge: how many entities an object places.
     * They have consecutive ids, and sleep and wake together. */
    int (*count_parts)(const Level *level, const Object *object);

    const char *sheet;             /* in assets/sprites/, without ".json" */
    const AnimatorTable *animator; /* without one, it plays the clip "idle" */
    bool draws_camera;             /* the camera tries to keep it in view with the players */
    int layer;                     /* higher is nearer */

    /* In the order in which they are called. */
    void (*spawn)(Entity *self, World *world);
    void (*think)(Entity *self, World *world);                 /* before bodies move */
    void (*react)(Entity *self, World *world);                 /* after they have */
    void (*touch)(Entity *self, World *world, Entity *player); /* in each tick that they overlap */
    void (*hit)(Entity *self, World *world, const Hit *hit);   /* without it, shots pass by */

    /* Replaces the usual sprite. It may call draw_sprite_of to keep that. */
    void (*draw)(const Entity *self, const World *world, DrawList *list);
} EntityType;

/* In an EntityType: STATE(Spring, SPRING_FIELDS). A struct that is too large does not compile. */
#define STATE(Struct, table)                                                                       \
    .state_size = sizeof(char[sizeof(Struct) <= ENTITY_STATE_BYTES ? (int)sizeof(Struct) : -1]),   \
    .fields = (table)

/* Spring *spring = entity_state(self); */
static inline void *entity_state(Entity *entity) { return entity->state; }
static inline const void *entity_view(const Entity *entity) { return entity->state; }

extern const Field ENTITY_FIELDS[], HANDLE_FIELDS[];
