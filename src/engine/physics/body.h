/* Bodies and joints as plain data. This is the whole of the physics' state: Chipmunk is handed a
 * copy each tick and keeps nothing, which is why a snapshot restores exactly. */
#pragma once

#include "core/field.h"
#include "physics/outline.h"

typedef enum {
    BODY_NONE,      /* has a position and a size, but nothing collides with it */
    BODY_CHARACTER, /* an upright box that moves by its `drive`, and slides along walls */
    BODY_PLATFORM,  /* goes to its goal whatever is in the way, carrying and pushing characters */
    BODY_LOOSE,     /* a dynamic rigid body: it falls, tumbles and stacks */
    BODY_BALL,      /* a small round one that bounces off the rest, but passes through characters */
} BodyKind;

/* What a character met in its last move. */
typedef struct Contacts {
    bool grounded;
    bool on_one_way; /* the ground is a one-way floor */
    int ground;      /* the id of the body underfoot; NO_BODY for the level itself, or in the air */
    int surface;     /* of the ground, for world_surface_under; 0 for none */
    Vec2 ground_normal;   /* a unit vector out of the ground */
    Vec2 ground_velocity; /* under the feet, when it was last grounded */
    double landing_speed; /* px/s, in the tick in which it lands or a ball bounces; otherwise 0 */
    int wall;             /* the side on which it was stopped: -1, 1, or 0 */
    Vec2 wall_normal;     /* of the wall or ceiling that it is rolling along, or zero */
    bool ceiling;         /* its head was stopped */
    bool hazard;          /* it overlapped a hazard */
    bool crushed;         /* squeezed, with no way out */
    Vec2 shove;           /* velocity that loose bodies and joints gave it */
} Contacts;

/* Makes a character move as a ball does; see physics/rolling.h. */
typedef struct Rolling {
    double gravity;      /* px/s^2, on slopes and in flight; 0 if it is not rolling */
    double top_speed;    /* px/s */
    double bounce;       /* the part of its speed into a surface that it gets back */
    double least_bounce; /* px/s; if it lands more slowly, it stays on the ground */
} Rolling;

/* The engine's record of a loose body's sleep; see physics/sleep.h. */
typedef struct Rest {
    double seconds; /* for which an awake body has been still */
    /* How the body was when it fell asleep, or when one fell asleep against it. A change from this
     * wakes them. `kind` is BODY_NONE while nothing depends on it. */
    BodyKind kind;
    bool one_way;
    Vec2 position, size;
    double angle;
} Rest;

typedef struct Body {
    BodyKind kind;
    int id;        /* the index of its entity */
    Vec2 position; /* the middle of its feet; for a rotated body, as if it were not rotated */
    /* In px/s. Set it to throw a loose body. For other kinds it reports the last move. */
    Vec2 velocity;
    Vec2 size;
    double angle, spin;    /* radians clockwise, and radians a second */
    double mass, friction; /* `mass` starts at 1; `friction` is for loose bodies */
    double drag;   /* of a loose body: the part of its speed and spin that it loses in a second */
    double bounce; /* of a ball: the part of its speed that it keeps */
    /* How far it went in the last tick. The physics does not move a BODY_NONE, so code that does
     * must set this too, for smooth drawing and for fast overlaps. */
    Vec2 moved;
    double turned; /* radians that it rotated in the last tick */
    /* In this tick it is not simulated, and only coasts at its velocity, as another player's
     * character does online. */
    bool posed;
    /* A loose body at rest, which the physics skips. It wakes when something comes near, when its
     * velocity or position is set, or when what holds it moves or goes. */
    bool asleep;
    Rest rest;

    /* Platforms */
    Vec2 goal;    /* where to be at the end of this tick */
    bool one_way; /* it stops only what comes from above */

    /* Characters */
    Vec2 drive; /* set this in `think`: the velocity to move at, relative to the ground */
    /* Like `drive`, these five are cleared before each `think`. */
    bool drops;            /* fall through the one-way ground */
    bool ignores_one_ways; /* pass down through every one-way floor, as on a ladder */
    bool ignores_volumes;  /* wind and liquids do not move it or slow it */
    int holds;             /* the id of a platform that carries it though it is not on it, or 0 */
    Rolling rolling;
    /* The character is given to Chipmunk in every tick, and not only when it is near a loose body
     * or on a joint. */
    bool always_in_space;
    double ledge_reach;  /* it is lifted onto an edge this far above its feet */
    double corner_reach; /* it is nudged this far sideways round a ceiling's corner */
    double least_height; /* if not 0, it can crouch to this, and is placed where that fits */
    double resistance;   /* px/s of its drive that a loose body in front of it is holding back */
    double sinking;      /* its downward speed while it stands on a loose body */
    Contacts contacts;

    Outline outline; /* of a loose body; set it in `spawn`, and leave it zeroed for a box */
} Body;

typedef enum {
    JOINT_PIVOT,  /* the two anchors stay together */
    JOINT_ROD,    /* they stay `length` apart */
    JOINT_ROPE,   /* they stay at most `length` apart */
    JOINT_TILT,   /* the body's angle stays within `length` radians of the other's plus `angle` */
    JOINT_SPRING, /* they are drawn to `length` apart, by `period` and `damping` */
    JOINT_SLIDER, /* the body's anchor stays on the line from the other's to `track_end` */
    JOINT_MOTOR,  /* the body turns at `speed`, relative to the other; use it with a pivot */
} JointKind;

/* Holds two bodies together. Add one with physics_join. Leave out what its kind does not use. */
typedef struct Joint {
    JointKind kind;
    int body, other; /* body ids; `other` may be NO_BODY, to fix `body` to a point on the map */
    /* Offsets from each body's centre, which rotate with it. With NO_BODY, `other_anchor` is the
     * point on the map. */
    Vec2 anchor, other_anchor;
    double length; /* what it means depends on the JointKind */
    Vec2 impulse;  /* leave it zeroed: the solver keeps its last result here, for warm starting */

    double angle;
    Vec2 track_end; /* measured as `other_anchor` is */
    double period;  /* seconds for one bounce, with no further load */
    double damping; /* 0 bounces for ever, and 1 not at all */
    double speed;   /* radians a second, clockwise */
    double torque;  /* the most that a motor gives; 0 for no limit */

    /* The index of an entity that the level placed, or 0. The joint holds only while that entity
     * exists, so removing the entity cuts it, online too. */
    int owner;
    double strength; /* a greater force removes the owner, in mass times px/s^2; 0 for no limit */
} Joint;

/* Whether a joint holds an angle, and not a point. */
static inline bool joint_is_angular(const Joint *joint) {
    return joint->kind == JOINT_TILT || joint->kind == JOINT_MOTOR;
}

/* The solver's last result at one contact point, kept for warm starting. Without it, stacks fall
 * over. */
typedef struct Impulse {
    uint64_t key;
    double normal, tangent;
    int sleeper; /* the id of a sleeping body for which it is being kept, or 0 */
} Impulse;

/* A loose body that has just run into another entity's body. */
typedef struct Knock {
    int body, other; /* ids */
    Vec2 point, direction;
    double speed;  /* at which it went into the other, in px/s */
    Vec2 velocity; /* the body's own, before the knock */
    double spin;
} Knock;

/* The field tables of Body, Joint and Impulse. */
extern const Field BODY_FIELDS[], JOINT_FIELDS[], IMPULSE_FIELDS[];

/* Whether the physics skips it. A posed body follows another machine's, so it cannot sleep here. */
static inline bool body_is_asleep(const Body *body) {
    return body->asleep && body->kind == BODY_LOOSE && !body->posed;
}

/* Whether it has any velocity or spin. */
static inline bool body_is_moving(const Body *body) {
    return !vec_is_zero(body->velocity) || body->spin != 0;
}

/* A body's outline. A ball's is always round. */
const Outline *body_outline(const Body *body);

/* A body's box, ignoring any rotation. */
static inline Box body_box(const Body *body) { return box_on_feet(body->position, body->size); }

/* The centre of a body, about which it rotates. */
static inline Vec2 body_centre(const Body *body) {
    return vec(body->position.x, body->position.y - body->size.y / 2);
}

/* Makes it a loose body, and the largest circle that fits its size. Call it in `spawn`. */
static inline void body_make_round(Body *body) {
    double diameter = body->size.x < body->size.y ? body->size.x : body->size.y;
    body->kind = BODY_LOOSE;
    body->outline = (Outline){.is_round = true};
    body->size = vec(diameter, diameter);
}

/* A body's shape, with its rotation. The result points into `corners`, which must outlive it. */
Solid body_solid(const Body *body, Corner corners[MAX_BODY_CORNERS]);

/* The velocity of the part of a body that is at this point on the map. */
static inline Vec2 body_velocity_at(const Body *body, Vec2 point) {
    Vec2 arm = vec_sub(point, body_centre(body));
    return vec_along(body->velocity, vec(-arm.y, arm.x), body->spin);
}

/* Gives a loose body an impulse, in mass times px/s, at a point on the map. */
void body_kick(Body *body, Vec2 impulse, Vec2 point);

/* A body's moment of inertia. */
double body_moment(const Body *body);
