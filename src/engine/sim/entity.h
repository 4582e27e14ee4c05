/* An entity is a common header and a block of its type's own state. Neither holds a pointer, so
 * copying the bytes copies the entity. A type is a table of optional callbacks; game/entities/
 * has one short file for each. */
#pragma once

#include "content/level.h"
#include "core/limits.h"
#include "core/random.h"
#include "physics/body.h"
#include "sim/drawing/animator.h"

typedef struct World World;
typedef struct DrawList DrawList;
typedef struct Hit Hit;

/* A safe reference to an entity; world_entity looks it up. Once the entity is gone the handle finds
 * nothing, even if its slot has been reused. A zeroed handle refers to no entity. */
typedef struct Handle {
    int index;      /* in world->entities */
    int generation; /* unique to each entity that the world has ever had */
} Handle;

typedef struct Entity {
    Handle handle;   /* a player's index is its slot */
    bool alive;      /* it is in the world; for a player who waits to respawn, see player_is_dead */
    bool doomed;     /* entity_remove was called, so it goes at the end of this tick */
    int type;        /* its index in Game.types */
    int zone;        /* it sleeps while no player is near this zone; with NO_ZONE it never sleeps */
    Facing facing;   /* one of eight compass directions */
    int side;        /* the last horizontal facing: -1 or 1 */
    int health;      /* the engine only stores it; a type's `hit` takes the damage off */
    int team;        /* shots pass through their own team; 0 is none */
    bool intangible; /* shots and touches pass through it, as in a dodge */
    int shots_fired; /* so far; it numbers the entity's shots */
    Random random;   /* its own random number generator */
    Body body;
    Animator animator;
    /* Its type's own struct; see entity_state. */
    _Alignas(double) unsigned char state[ENTITY_STATE_BYTES];
} Entity;

typedef struct EntityType {
    const char *name;    /* its class in Tiled */
    size_t state_size;   /* set this and `fields` with STATE */
    const Field *fields; /* of its state; those that are settings are Tiled properties */
    /* Names of the Tiled properties that entity_text reads, whose values may be of any length.
     * Ends with NULL. */
    const char *const *texts;
    Vec2 size; /* unless its Tiled object has one */

    bool is_exit;    /* it completes levels; `check` warns of a level that has no exit */
    bool is_passage; /* it calls world_go_through; the solver and `check` follow it */
    /* Its being gone, and its FIELD_LASTING fields, are kept after leaving its room. An object's
     * `lasts` property overrides this. */
    bool lasts;
    bool is_collectable; /* `solve --all` tries to touch each */
    const char *aliases; /* its usual names in other games' levels, with commas between; or NULL */
    bool gives_upgrades; /* its level's recordings and best times then depend on upgrades.ini */
    bool flies; /* it does not fall, so it may sleep even if it is placed above a moving platform */
    bool takes_shape; /* its body gets the rotation or the polygon of its Tiled object */
    bool takes_line;  /* it may be drawn as a line, so LDtk's project gives it a field of points */
    bool cuts_through_walls; /* it touches a player even from the far side of a wall or a floor */

    /* For what is made of several bodies, such as a bridge: how many entities an object places.
     * They have consecutive ids, and sleep and wake together. */
    int (*count_parts)(const Level *level, const Object *object);

    const char *sheet;             /* in assets/sprites/, without its ending */
    const AnimatorTable *animator; /* without one, it plays the clip "idle" */
    bool draws_camera;             /* the camera tries to keep it in view with the players */
    int layer;                     /* the drawing order: higher is in front */

    /* The callbacks, in the order in which they are called. Each may be NULL. */
    void (*spawn)(Entity *self, World *world); /* once, after its settings have been read */
    /* For one that the level places: once, after all of those have spawned, so that it can join
     * them. Returns NULL, or what is wrong with its object, which is reported as an error. */
    const char *(*connect)(Entity *self, World *world);
    void (*think)(Entity *self, World *world); /* before bodies move */
    void (*react)(Entity *self, World *world); /* after bodies have moved */
    /* In each tick in which a living player overlaps it. */
    void (*touch)(Entity *self, World *world, Entity *player);
    /* In each tick, for every awake entity that overlaps it or passed through it, players included,
     * in order of index. */
    void (*overlap)(Entity *self, World *world, Entity *other);
    /* When a shot or hit_apply hits it, whatever its body. Without this, shots pass through unless
     * the body is solid. */
    void (*hit)(Entity *self, World *world, const Hit *hit);

    /* For one that lasts. `leave` is called as the players go to another room. `restore` is called
     * on their return, after `connect`, if a FIELD_LASTING field has been put back. */
    void (*leave)(Entity *self, World *world);
    void (*restore)(Entity *self, World *world);

    /* For a switch or the like, which other entities can be wired to; see world_signal. */
    bool (*is_on)(const Entity *self);
    /* Called as a room starts, again and again until no signal changes. It lets a logic gate or a
     * door begin as its inputs say. */
    void (*settle)(Entity *self, World *world);

    /* Replaces the usual sprite. It may call draw_sprite_of to keep that. */
    void (*draw)(const Entity *self, const World *world, DrawList *list);
    /* `draw` is called only while the entity is near the screen. For one that draws far from its
     * body, as a rope's end does, this gives an area that counts as part of it. */
    Box (*draw_area)(const Entity *self, const World *world);
} EntityType;

/* In an EntityType: STATE(Spring, SPRING_FIELDS). A struct that is too large does not compile. */
#define STATE(Struct, table)                                                                       \
    .state_size = sizeof(char[sizeof(Struct) <= ENTITY_STATE_BYTES ? (int)sizeof(Struct) : -1]),   \
    .fields = (table)

/* An entity's own struct: `Spring *spring = entity_state(self);` */
static inline void *entity_state(Entity *entity) { return entity->state; }

/* The read-only form of entity_state, for a const Entity. */
static inline const void *entity_view(const Entity *entity) { return entity->state; }

/* The field tables of Entity, without its `state`, and of Handle. List a Handle in your own state
 * with FIELD_GROUP and HANDLE_FIELDS. */
extern const Field ENTITY_FIELDS[], HANDLE_FIELDS[];
