/* A hit that has been found, and not yet applied. Keeping the two steps apart lets one machine find
 * a hit and another apply it. An enemy's touch is a Hit too. */
#pragma once

#include "sim/entity.h"

/* Identifies a shot. It is the same on every machine in an online game. */
typedef struct ShotId {
    Handle owner;
    int number; /* how many the owner had fired before */
} ShotId;

struct Hit {
    ShotId shot; /* for a touch, only `owner` is set */
    Handle target;
    Vec2 point;
    Vec2 direction; /* a unit vector */
    int damage;
    double knockback; /* how many times knockback.distance it throws a character */
    double impulse;   /* the speed that it gives a loose body of mass 1 */
    bool is_impact;   /* a fast loose body made it, which is `shot.owner` */
};

/* Applies a hit, unless the target has gone or become intangible since the hit was found. */
void hit_apply(World *world, const Hit *hit);

/* A hit by a player's shot that an online client reported. It enters the world as a command. */
typedef struct ClaimedHit {
    int number; /* of the shot */
    int kind;   /* its index in the tuning's kinds */
    int target; /* an entity's index */
    Vec2 point, direction;
} ClaimedHit;

/* Carries out COMMAND_HIT. If the shot is still in flight and can pierce no more, it stops. */
void hit_apply_claimed(World *world, const Entity *player, const ClaimedHit *claimed);
