/* Bodies and joints as plain data. This is the whole of the physics' state: Chipmunk is handed a
 * copy each tick and keeps nothing, which is why a snapshot restores exactly. */
#pragma once

#include "core/field.h"
#include "physics/solid.h"

typedef enum {
    BODY_NONE,      /* has a place and a size, but nothing collides with it */
    BODY_CHARACTER, /* an upright box that goes where it is driven, and slides along what it meets
                     */
    BODY_PLATFORM,  /* goes to its goal whatever is in the way, carrying and pushing characters */
    BODY_LOOSE,     /* a rigid body: it falls, tumbles and stacks */
    BODY_BALL,      /* a small round one that bounces off the rest, but passes through characters */
} BodyKind;

/* What a character met in its last move. */
typedef struct Contacts {
    bool grounded;
    bool on_one_way;
    int ground; /* the body underfoot, or NO_BODY */
    Vec2 ground_normal;
    Vec2 ground_velocity; /* under the feet, when it was last grounded */
    double landing_speed; /* if it has just landed, or a ball has just bounced; else 0 */
    int wall;             /* the side on which it was stopped: -1, 1, or 0 */
    bool ceiling;
    bool hazard;
    bool crushed; /* squeezed, with no way out */
    Vec2 shove;   /* velocity that loose bodies and joints gave it */
} Contacts;

typedef struct Body {
    BodyKind kind;
    int id;
    Vec2 position; /* the middle of its feet; of a turned body, where they would be unturned */
    Vec2 velocity; /* of a loose body, its state; of the others, what their last move came to */
    Vec2 size;
    double angle, spin; /* radians, clockwise */
    double mass, friction;
    double drag;   /* of a loose body: the part of its speed and spin that it loses in a second */
    double bounce; /* of a ball: the part of its speed that it keeps */
    Vec2 moved;    /* in the last tick */
    double turned;
    bool posed; /* this tick it is moved from outside, and just coasts */

    /* Platforms */
    Vec2 goal; /* where to be at the end of this tick */
    bool one_way;

    /* Characters */
    Vec2 drive;           /* the velocity asked for this tick, apart from the ground's */
    bool drops;           /* this tick, fall through the one-way ground */
    bool always_in_space; /* others go to Chipmunk only near a loose body, or on a joint */
    double ledge_reach;   /* it is lifted onto an edge this far above its feet */
    double corner_reach;  /* it is nudged this far sideways round a ceiling's corner */
    double resistance;    /* the part of its drive that a load in front is holding back */
    double sinking;       /* its downward speed, as the solver left it on a loose body */
    Contacts contacts;
} Body;

typedef enum {
    JOINT_PIVOT, /* the two anchors stay together */
    JOINT_ROD,   /* they stay `length` apart */
    JOINT_ROPE,  /* they stay at most `length` apart */
    JOINT_TILT,  /* the bodies' angles stay at most `length` radians apart */
} JointKind;

typedef struct Joint {
    JointKind kind;
    int body, other;           /* `other` may be NO_BODY, for a point on the map */
    Vec2 anchor, other_anchor; /* from each body's centre, turning with it; or that point */
    double length;
    Vec2 impulse; /* the solver's last answer, from which it starts again */
} Joint;

/* The same for a contact point. Without it, stacks fall over. */
typedef struct Impulse {
    uint64_t key;
    double normal, tangent;
} Impulse;

extern const Field BODY_FIELDS[], JOINT_FIELDS[], IMPULSE_FIELDS[];

/* As it would be unturned. */
static inline Box body_box(const Body *body) { return box_on_feet(body->position, body->size); }

static inline Vec2 body_centre(const Body *body) {
    return vec(body->position.x, body->position.y - body->size.y / 2);
}

/* Its shape where it is now. The solid keeps `corners`. */
Solid body_solid(const Body *body, Corner corners[4]);

/* Gives a loose body an impulse, in mass times px/s, at a point on the map. */
void body_kick(Body *body, Vec2 impulse, Vec2 point);

double body_moment(const Body *body);
