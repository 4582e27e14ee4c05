/* The one list of projectiles, whoever fired them.
 *
 * A projectile is not stepped. It is a launch, and its position is a formula of its age, so it can
 * be asked for at any time. Where it meets the level is found once, at launch. Each tick it is only
 * tested against what moves, by their relative motion, so no speed is too high.
 *
 * Finding a hit and applying it are separate steps, joined by a Hit. */
#pragma once

#include "physics/grid.h"
#include "sim/entity.h"

typedef struct ShotKind {
    double speed, lifetime, radius;
    int damage;
    double impulse;
} ShotKind;

/* The same on every machine that runs the same game. */
typedef struct ShotId {
    Handle owner;
    int number; /* how many the owner had fired before */
} ShotId;

typedef struct Projectile {
    ShotId id;
    int team;
    int launch_tick;
    Vec2 origin, velocity;
    double end_age; /* seconds until it meets the level, or its life is over */
    bool ends_on_level;
    double radius, impulse;
    int damage;
} Projectile;

struct Hit {
    ShotId shot;
    Handle target;
    Vec2 point;
    Vec2 impulse;
    int damage;
};

typedef struct Target {
    Box reach; /* all that it passed over in this tick */
    Solid solid;
    Corner corners[4];
    const Entity *entity;
} Target;

typedef struct Projectiles {
    Projectile *items;
    int count, capacity;

    /* Worked out afresh in each tick. */
    Hit *hits;
    int hit_count;
    Target *targets;
    Grid target_grid;
    int *found;
} Projectiles;

extern const Field SHOT_KIND_FIELDS[], PROJECTILE_FIELDS[];

Projectiles projectiles_new(Arena *arena, int capacity, int entity_capacity);

/* `direction` is a unit vector. A full list refuses the shot, and counts that. */
bool projectiles_launch(World *world, Entity *owner, const ShotKind *kind, Vec2 origin,
                        Vec2 direction);

/* Takes every projectile through the tick, drops those that end, and lists their hits. */
void projectiles_advance(World *world);

void hit_apply(World *world, const Hit *hit);

static inline Vec2 projectile_position(const Projectile *shot, double age) {
    return vec_along(shot->origin, shot->velocity, age);
}
