/* Judges the hits that clients claim.
 *
 * The server fires every shot itself, from the player's input, and so by the game's own rules for
 * ammunition and fire rate. It keeps each as a ghost; leeway.h has the exceptions. A claim is
 * believed if the ghost's formula, at the claimed time, is at the target as that client was seeing
 * it. */
#pragma once

#include "online/leeway.h"

/* In pixels. It covers rounding, and a client's straight line between two snapshots of a curve. */
#define CLAIM_TOLERANCE 8.0

typedef enum {
    CLAIM_ACCEPTED,
    CLAIM_TOO_FAR,
    CLAIM_THROUGH_WALL,
    CLAIM_REPEATED, /* that target again, or one more than the shot can pierce */
    CLAIM_TOO_OLD,
    CLAIM_NEVER_FIRED,
    CLAIM_ANOTHERS,
    CLAIM_NO_TARGET, /* nothing that the shot could hit was there */
    VERDICT_COUNT,
} Verdict;

extern const char *const VERDICT_NAMES[];

enum { MOST_STRUCK = 64 };

typedef struct Ghost {
    Projectile shot; /* its `end_time` is cut short by a hit that stops it */
    Vec2 direction;
    int nth;
    bool is_spent;
    int struck_count;
    int struck[MOST_STRUCK]; /* their generations */
} Ghost;

typedef LIST(TargetPose) TargetPoses;

typedef struct Ghosts {
    World *world;
    Arena arena;
    Ghost *rings[MAX_PLAYERS];
    int counts[MAX_PLAYERS];
    Leeway leeways[MAX_PLAYERS];
    Targets scratch;
    TargetPoses history[TICK_RING / 2];
} Ghosts;

void ghosts_open(Ghosts *ghosts, World *world);

/* Call after each tick. */
void ghosts_observe(Ghosts *ghosts);

/* Returns which of that player's shots in this tick it is, from 0. */
int ghosts_add(Ghosts *ghosts, const Projectile *shot, Vec2 direction);

/* Call when the world has reached the claim's tick. If it is accepted, `hit` is the command to
 * give. */
Verdict ghosts_judge(Ghosts *ghosts, int claimant, const Claim *claim, ClaimedHit *hit);
