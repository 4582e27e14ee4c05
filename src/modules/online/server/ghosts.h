/* Checks the hits that clients claim.
 *
 * The server fires every shot itself, from the player's input, and so by the game's own rules
 * for ammunition and fire rate; lag_tolerance.h has the exceptions. It keeps each shot as a
 * ghost, which flies but hits nothing. A claim is accepted if, at the claimed time, the ghost
 * was at the place where that client was showing the target. */
#pragma once

#include "online/server/lag_tolerance.h"

/* How many pixels a claimed hit may miss by. It allows for rounding, and for a client
 * interpolating in a straight line between two snapshots of a curved path. */
#define CLAIM_TOLERANCE 8.0

typedef enum {
    CLAIM_ACCEPTED,
    CLAIM_TOO_FAR,
    CLAIM_THROUGH_WALL,
    CLAIM_REPEATED, /* the shot has hit that target already, or all that it can pierce */
    CLAIM_TOO_OLD,
    CLAIM_NEVER_FIRED,
    CLAIM_ANOTHERS,  /* the shot belongs to another player */
    CLAIM_NO_TARGET, /* nothing that the shot could hit was there */
    VERDICT_COUNT,
} Verdict;

extern const char *const VERDICT_NAMES[];

enum { MOST_STRUCK = 64 };

typedef struct Ghost {
    Projectile shot; /* its `end_time` is cut short by a hit that stops it */
    Vec2 direction;
    int nth;       /* which of its player's shots in that tick it was, from 0 */
    bool is_spent; /* it can make no more direct hits */
    int struck_count;
    int struck[MOST_STRUCK]; /* the handle generations of the targets that it has hit */
} Ghost;

typedef LIST(TargetPose) TargetPoses;

/* Each player's recent shots, and where every target was in each recent tick. */
typedef struct Ghosts {
    World *world;
    Arena arena;
    Ghost *rings[MAX_PLAYERS];
    int counts[MAX_PLAYERS];
    LagTolerance tolerances[MAX_PLAYERS];
    Targets scratch;
    TargetPoses history[TICK_RING / 2];
} Ghosts;

/* Starts empty, for a new level. Free `arena` when the level ends. */
void ghosts_open(Ghosts *ghosts, World *world);

/* Records where every target is. Call it after each tick. */
void ghosts_observe(Ghosts *ghosts);

/* Keeps a shot that a player has just fired. Returns which of that player's shots in this tick
 * it is, from 0. */
int ghosts_add(Ghosts *ghosts, const Projectile *shot, Vec2 direction);

/* Judges a claim from the player in slot `claimant`, once the world has reached the claim's
 * tick. If the claim is accepted, `hit` is filled in for a COMMAND_HIT. */
Verdict ghosts_judge(Ghosts *ghosts, int claimant, const Claim *claim, ClaimedHit *hit);
