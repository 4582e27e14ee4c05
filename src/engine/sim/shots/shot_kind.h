/* A kind of shot: one [shot.NAME] section of assets/shots.ini. docs/combat.md is the manual. */
#pragma once

#include "content/tuning/tuning.h"

/* How a shot finds what it hits. */
typedef enum {
    DETECT_RAY,      /* its centre crosses it */
    DETECT_BOX,      /* a square round its centre does */
    DETECT_DISTANCE, /* it comes near a character; walls stop it as they do a ray */
    DETECT_BODY,     /* it is a ball in the physics, which bounces until it meets a character */
    DETECT_HITSCAN,  /* a ray that goes its whole range in the tick in which it is fired */
    DETECT_SWING,    /* it is no projectile, but a box beside its owner; see melee.h */
} Detection;

/* Who makes a shot in online play. docs/network.md explains. */
typedef enum { CLIENT_ORIGIN, CLIENT_SIDED, SERVER_SIDED } Authority;

/* docs/combat.md explains each member. */
typedef struct ShotKind {
    Detection detect;
    int check_every;
    double radius;

    double speed, acceleration, drop, lifetime;
    double turn_rate, seek_range;
    double bounce;
    int bounces;

    int damage, pierce;
    double knockback, impulse, splash;

    int count, ammo;
    double interval, spread, jitter;

    double wind_up, active_time, recovery, reach, width, combo_time, bounce_height;
    char next[KIND_NAME_BYTES];

    Authority network;
    bool important;
    int show_every;

    char sprite[KIND_NAME_BYTES];
    bool points_ahead;
} ShotKind;

extern const KindRules SHOT_KINDS;

/* The kind of shot with this index in the tuning. */
static inline const ShotKind *shot_kind_at(const Tuning *tuning, int index) {
    return (const ShotKind *)(const void *)tuning->kinds[index].bytes;
}

/* Whether it homes or bounces, so that its path cannot be worked out from its launch alone. */
static inline bool shot_kind_keeps_state(const ShotKind *kind) {
    return kind->detect == DETECT_BODY || (kind->turn_rate > 0 && kind->detect != DETECT_HITSCAN);
}

/* Who simulates it online. Homing and bouncing shots are always the server's, since a client cannot
 * work out their paths. */
static inline Authority shot_kind_authority(const ShotKind *kind) {
    return shot_kind_keeps_state(kind) ? SERVER_SIDED : kind->network;
}

/* The ticks between two collision tests of a shot of this kind. */
static inline int shot_kind_check_interval(const ShotKind *kind) {
    return shot_kind_keeps_state(kind) || kind->detect == DETECT_HITSCAN ? 1 : kind->check_every;
}

/* Half the width of the square that walls stop. Even a ray has a tiny width, or rounding would let
 * it through a wall that is only a line. */
static inline double shot_kind_half_width(const ShotKind *kind) {
    return kind->detect == DETECT_BOX || kind->detect == DETECT_BODY ? kind->radius : 0.01;
}

/* How near to its centre a target must come. */
static inline double shot_kind_reach(const ShotKind *kind) {
    return kind->detect == DETECT_DISTANCE ? kind->radius : shot_kind_half_width(kind);
}
