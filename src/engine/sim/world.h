/* The world, and the tick that moves it on:
 *
 *     (state, one Input per player, commands) -> (state, events)
 *
 * That is a pure function. Nothing here reads a clock, prints, or has a global, and a tick does not
 * allocate. Playing, replaying and measuring are only different callers of world_tick.
 *
 * The first half of this header is for those callers, and the second half is for entities. */
#pragma once

#include "core/bitset.h"
#include "core/timer.h"
#include "physics/physics.h"
#include "sim/game.h"
#include "sim/journey/lasting_state.h"
#include "sim/overlaps.h"
#include "sim/seen_poses.h"
#include "sim/shots/projectiles.h"
#include "sim/zones.h"

/* Something that happened in a tick, for sounds, effects and screens to react to. Events never
 * affect the simulation. */
typedef struct Event {
    const char *name; /* a string literal */
    int tick;
    Handle source;
    Vec2 position;
    Vec2 from;       /* where a beam began */
    bool is_minor;   /* see world_emit_minor */
    double strength; /* from 0 to 1; see world_emit_strength */
} Event;

#define EVENT_LEVEL_COMPLETE "level_complete"
#define EVENT_SAVED "saved"

typedef struct WorldState {
    int tick; /* ticks done, and so the number of the one being run */
    uint64_t seed;
    bool complete;
    int generations; /* how many entities have been made; see Handle.generation */
    int shots_refused;
    Input inputs[MAX_PLAYERS], previous_inputs[MAX_PLAYERS];
    bool is_entering;  /* the players came in over a map's edge, and none has landed yet */
    Vec2 first_ground; /* where one then landed; (0, 0) if none has, or they came another way */
} WorldState;

typedef enum { STAYS, LEAVES_BY_EDGE, LEAVES_BY_PASSAGE, LEAVES_TO_RETRY } DepartureKind;

/* What a tick asks of its caller, since it cannot open a file; see sim/journey/journey.h. */
typedef struct Requests {
    DepartureKind departure;
    int player, passage; /* entity indices: who is leaving, and through what */
    int save_point;      /* the index of the entity at which to save, or 0 */
} Requests;

/* What a world was started with, and what a death or Restart may go back to. No tick changes it,
 * so it is in no snapshot. A save, which comes between ticks, sets `saved` and the two flags. */
typedef struct Journey {
    LastingState began;    /* as the level began; its address is the first room's */
    LastingState entered;  /* as this room was entered */
    LastingState saved;    /* at the last save, or else at the start of the level */
    LastingState fallback; /* as the last room was entered in which anyone stood on the ground */
    int first_tick;
    bool has_gone_on;    /* there has been a change of room or a save since the level began */
    bool has_saved_here; /* `saved` is later than `entered` */
} Journey;

/* Copies a journey with its four states. Free the copy with journey_free. */
Journey journey_copy(const Journey *journey);

void journey_free(Journey *journey);

struct World {
    /* Fixed when it is made. */
    Arena arena;
    const Game *game;
    const Level *level;
    int first_spare, capacity; /* entities: the players, the level's, then spare slots */
    const Object **objects;    /* per entity: what placed it, or NULL */
    int *entity_of_object;     /* by each object's order: its first entity, or 0 */
    Entity *as_placed;         /* each entity below first_spare, as it was when the level began */
    void *new_lasting;         /* the game's lasting struct as it is in a new game */
    Zones zones;

    Journey journey;

    /* The state, which a snapshot saves (see sim/snapshot.h). Of `physics`, only `links` is
     * state. */
    WorldState state;
    Tuning base_tuning; /* as it was given */
    Tuning tuning;      /* with upgrades laid over it; see sim/upgrading.h */
    char applied_upgrades[UPGRADE_LIST_BYTES];
    void *lasting; /* the game's struct */
    Entity *entities;
    Projectiles projectiles;
    Physics physics;

    /* Worked out from the state. */
    Bitset roaming; /* alive, and in no zone, so never asleep */
    Bitset changed; /* may differ from `as_placed` */
    Bitset waking;  /* working space for listing the awake entities */
    Entity **awake;
    Body **awake_bodies; /* the bodies of `awake`, and then the projectiles' balls */
    int awake_count;
    /* Those of `awake` that a tick has work for: all but sleeping bodies with no code of their own.
     */
    Entity **active;
    int active_count;
    Overlaps overlaps;

    SeenPoses seen[MAX_PLAYERS]; /* lag compensation, for the next tick only */

    Event events[MAX_EVENTS_PER_TICK]; /* of the last tick, and the hit commands before it */
    int event_count;
    bool has_early_events; /* hit commands have already begun the next tick's events */
    Requests requests;     /* of the last tick */
};

typedef struct WorldSetup {
    const Game *game;
    const Level *level; /* must outlive the world */
    const Tuning *tuning;
    uint64_t seed;
    unsigned players;        /* a bit for each slot that starts */
    int projectile_capacity; /* 0 for MAX_PROJECTILES */
    int tick;                /* to start at; for putting a player back after a reload */
    bool keeps_flawed; /* a bad property is reported and ignored, and the world is still made */
    const LastingState *lasting; /* what it starts from; NULL for a new game */
} WorldSetup;

/* Makes a world at the start of a level. NULL after any error, such as a bad property. */
World *world_new(WorldSetup setup, Problems *problems);

/* Frees a world, which may be NULL, but not its level. */
void world_free(World *world);

/* A new world of `level`, in which the players and the clock go on from `old`. NULL after an error.
 */
World *world_reload(const World *old, const Level *level, const Tuning *tuning, Problems *problems);

/* Runs one tick. `simulated` is the set of entity indices to run, or NULL for all. The others are
 * "posed": they run none of their own code and keep their velocity, but still block and carry. */
void world_tick(World *world, const Input inputs[MAX_PLAYERS], const Bitset *simulated);

/* Whatever else changes a world is a command, given between ticks. */
typedef enum { COMMAND_JOIN, COMMAND_LEAVE, COMMAND_TUNE, COMMAND_HIT, COMMAND_SEEN } CommandKind;

typedef struct Command {
    CommandKind kind;
    int slot;              /* the player's index */
    const Tuning *tuning;  /* for COMMAND_TUNE */
    const ClaimedHit *hit; /* for COMMAND_HIT: a hit that an online client reported */
    const SeenPose *seen;  /* for COMMAND_SEEN: where a lagging player saw an entity */
} Command;

/* Carries out a command. Returns NULL, or why it cannot be done. */
const char *world_command(World *world, Command command);

/* Overwrites an entity with a copy from another world, as an online client does with the
 * server's. */
void world_pose(World *world, int index, const Entity *entity);

/* After world_pose, updates the awake list and the collision world without running a tick. */
void world_rebuild_collision(World *world);

/* A bit for each slot that is playing. */
unsigned world_players(const World *world);

bool world_has_upgrade(const World *world, const char *name);

/* The last tick's first event of this name, or NULL. */
const Event *world_event(const World *world, const char *name);

/* If the last tick completed the level, the exit's `next` property, which may be "". Otherwise
 * NULL. */
const char *world_next_level(const World *world);

extern const Field WORLD_FIELDS[];

/* A hash of the lasting struct's fields that differ from their first values, leaving out those with
 * any of the flags; 0 if there are none. */
uint64_t world_hash_lasting(const World *world, unsigned without);

/* Whether shots and touches can hurt it now. */
static inline bool entity_takes_hits(const World *world, const Entity *entity) {
    return world->game->types[entity->type]->hit && !entity->intangible &&
           (entity->handle.index >= MAX_PLAYERS || entity->body.kind != BODY_NONE);
}

/* Adds an event of a kind that can happen thousands of times in a tick, such as a shot's hit. Minor
 * events may use at most half of the tick's list, so that they cannot crowd out important ones. */
static inline void world_emit_minor(World *world, Event event) {
    event.tick = world->state.tick;
    event.is_minor = true;
    event.strength = 1;
    if (world->event_count < MAX_EVENTS_PER_TICK / 2) world->events[world->event_count++] = event;
}

/* ---- For entities; rollick.h describes each ---- */

static inline Clock world_clock(const World *world) {
    return (Clock){world->state.tick, world_tuning_of(&world->tuning)->tick_rate};
}

static inline const EntityType *entity_type(const World *world, const Entity *entity) {
    return world->game->types[entity->type];
}

static inline Entity *world_entity(const World *world, Handle handle) {
    if (handle.index < 0 || handle.index >= world->capacity) return NULL;
    Entity *entity = &world->entities[handle.index];
    return entity->alive && entity->handle.generation == handle.generation ? entity : NULL;
}

static inline Entity *world_player(const World *world, int slot) {
    return world->entities[slot].alive ? &world->entities[slot] : NULL;
}

static inline const Object *entity_object(const World *world, const Entity *entity) {
    return world->objects[entity->handle.index];
}

static inline int entity_part(const World *world, const Entity *entity) {
    const Object *object = entity_object(world, entity);
    return object ? entity->handle.index - world->entity_of_object[object->order] : 0;
}

static inline void entity_remove(Entity *entity) { entity->doomed = true; }

static inline bool player_is_dead(const Entity *player) { return player->body.kind == BODY_NONE; }

static inline void *world_lasting(const World *world) { return world->lasting; }

void world_go_through(World *world, const Entity *passage, const Entity *player);
void world_save(World *world, const Entity *save_point);
bool world_retry(World *world);
Entity *world_placed(const World *world, int object_id);
Entity *world_spawn(World *world, const EntityType *type, Vec2 feet);
Controls world_controls(const World *world, const Entity *player);
void world_emit(World *world, const char *name, const Entity *source);
void world_emit_strength(World *world, const char *name, const Entity *source, double strength);
void world_complete(World *world, const Entity *exit);
const char *entity_text(const World *world, const Entity *entity, const char *name);
void entity_place(World *world, Entity *entity, Vec2 feet);
void entity_restore(World *world, Entity *entity);
void entity_leave_zone(World *world, Entity *entity);
bool entity_is_lost(const World *world, const Entity *entity);
bool entity_has_fallen_out(const World *world, const Entity *entity);
bool entity_is_touched(World *world, const Entity *entity, const Entity *toucher);
bool entity_can_reach(const World *world, const Entity *from, const Entity *to);
