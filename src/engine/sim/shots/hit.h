/* A hit that has been found, and not yet applied. Keeping the two steps apart lets one machine find
 * a hit and another apply it. An enemy's touch is a Hit too. */
#pragma once

#include "sim/entity.h"

/* The same on every machine that runs the same game. */
typedef struct ShotId {
    Handle owner;
    int number; /* how many the owner had fired before */
} ShotId;

struct Hit {
    ShotId shot; /* of a touch, only the owner */
    Handle target;
    Vec2 point;
    Vec2 direction; /* a unit vector */
    int damage;
    double knockback; /* its power on a character */
    double impulse;   /* on a loose body */
};

/* It does no harm to a target that has gone, or become intangible, since it was found. */
void hit_apply(World *world, const Hit *hit);

/* A hit of a player's shot that was found outside the world, and enters it as a command. */
typedef struct ClaimedHit {
    int number; /* of the shot */
    int kind;   /* its place in the tuning's kinds */
    int target; /* an entity's index */
    Vec2 point, direction;
} ClaimedHit;

/* For world_command. If the shot is still in flight and can pierce no more, it stops. */
void hit_apply_claimed(World *world, const Entity *player, const ClaimedHit *claimed);
