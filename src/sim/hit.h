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
