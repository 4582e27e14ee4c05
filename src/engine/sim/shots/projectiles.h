/* The one list of projectiles, whoever fired them.
 *
 * A projectile is not stepped. It is a launch, and its position is a formula of its age
 * (physics/collision/flight.h), so it can be asked for at any time. Where it meets the level is
 * found once, at launch. After that it is only tested against what moves (sim/shots/targets.h), by
 * their relative motion, so no speed is too high.
 *
 * A shot that homes or bounces is the same thing, with a new flight in each tick.
 *
 *   projectiles.c   the list: launching, and advancing it once a tick
 *   muzzle.c        where a shot starts
 *   steering.c      the new flight of a shot that homes or bounces
 *   lookahead.c     which shots are too far from any target to need a test
 *   impact.c        what one shot hits */
#pragma once

#include "sim/shots/hit.h"
#include "sim/shots/lookahead.h"
#include "sim/shots/shot_kind.h"
#include "sim/shots/targets.h"

typedef struct Projectile {
    Flight flight;
    int flight_tick; /* when that flight began */
    int kind;        /* its index in the tuning's kinds */
    double end_time; /* of the flight: when it meets the level, or its life is over */

    ShotId id;
    int team;
    int launch_tick;
    bool ends_on_level;
    bool is_ghost;        /* it hits nothing here, because an online client reports its hits */
    Handle homing_target; /* what it homes on */
    int ball, bounces;    /* for DETECT_BODY: its index in `balls`, and its bounces so far */
    int pierced_count;
    int pierced[MAX_PIERCE]; /* the handle generations of the entities that it has passed through */
} Projectile;

extern const Field PROJECTILE_FIELDS[];

/* Where a shot met a target. `time` is along its flight. */
typedef struct Impact {
    Handle target;
    double time;
    int tick;
    bool is_burst;
} Impact;

/* For online play. It is told what happens to each shot, and must not change the world. Any of the
 * functions may be NULL. */
typedef struct ShotWatcher {
    void (*launched)(void *context, const Projectile *shot, Vec2 direction);
    void (*struck)(void *context, const Projectile *shot, Impact impact);
    void (*ended)(void *context, const Projectile *shot, Vec2 position, bool is_stopped);
    void (*cancelled)(void *context, const Entity *owner);
    void *context;
} ShotWatcher;

enum { MAX_PENDING_HITS = 256 };

typedef struct Projectiles {
    Projectile *items;
    int count, capacity;
    uint64_t balls_in_use; /* a bit for each */
    Body balls[MAX_BALLS];
    Targets targets;
    ShotWatcher watcher;

    /* Worked out from the items, and so not saved. */
    uint8_t *last_ticks; /* for each, the low byte of the tick in which it ends if nothing is hit */
    uint8_t *next_looks; /* the same, of the next tick in which it must be tested */
    Lookahead lookahead;
    int kind_counts[MAX_SHOT_KINDS];
    uint64_t kinds_in_use; /* a bit for each */

    /* Only within a tick. */
    int *ending;
    bool is_past_advance;
    Hit hits[MAX_PENDING_HITS];
    int hit_count;
} Projectiles;

/* Allocates an empty list for up to `capacity` shots. */
void projectiles_init(Projectiles *list, Arena *arena, int capacity, int entity_capacity);

/* Launches one shot. `direction` is a unit vector. A full list refuses it, and counts that. */
bool projectiles_launch(World *world, Entity *owner, int kind, Vec2 origin, Vec2 direction);

/* Fires the kind of this name as a weapon does: `count` shots, with its spread and jitter, and
 * clear of the ground and the walls around the owner. Returns that kind, whose `interval` says when
 * to fire again; or NULL if nothing was launched. */
const ShotKind *projectiles_fire(World *world, Entity *owner, const char *kind, Vec2 origin,
                                 Vec2 direction);

/* Removes every shot that this entity has in flight, with no hit and no burst. Call it from `think`
 * or `react`, and not from `hit`, which runs while the list is being walked. */
void projectiles_cancel(World *world, const Entity *owner);

/* Takes every projectile through the tick, drops those that end, and applies their hits. */
void projectiles_advance(World *world);

/* The shot in flight with this id, or NULL. */
Projectile *projectiles_find(const World *world, ShotId id);

/* Gives a shot the flight from this launch, without putting it in the list. Not for a body. */
void projectiles_aim(World *world, Projectile *shot, Vec2 origin, Vec2 direction);

/* Updates the list's record of when a shot ends. Call it after changing the shot's `end_time`. */
void projectiles_refresh(World *world, const Projectile *shot);

/* Ends a shot at a point, in the next tick. */
void projectiles_stop(World *world, Projectile *shot, Vec2 point);

/* Emits the events of a shot's end. `is_stopped` says that a wall ended it. */
void projectiles_show_end(World *world, const ShotKind *kind, Handle owner, Vec2 from, Vec2 end,
                          bool is_stopped);

/* Call before the world takes this tuning. Shots of a kind that it changes are dropped. */
void projectiles_retune(World *world, const Tuning *tuning);

/* Rebuilds the list's counts after its items have been restored from a snapshot. */
void projectiles_recount(World *world);

/* Mixes every shot and every stored target pose into `hash`. */
uint64_t projectiles_hash(uint64_t hash, const World *world);

/* The time along its flight at the start of a tick. */
static inline double projectile_time_at(const Projectile *shot, int tick, double dt) {
    return (tick - shot->flight_tick) * dt;
}

/* Whether a shot may hit this target: it is not the owner, a team-mate, or pierced already. */
static inline bool shot_may_hurt(const Projectile *shot, const TargetPose *character) {
    for (int i = 0; i < shot->pierced_count; i++)
        if (shot->pierced[i] == character->target.generation) return false;
    return character->target.generation != shot->id.owner.generation &&
           (!shot->team || shot->team != character->team);
}
