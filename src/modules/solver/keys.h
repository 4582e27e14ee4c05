/* Private to the solver: when two states count as the same.
 *
 * A key is the player's rounded position and velocity, the moves left, the progress, and what is
 * near that moves. Without the last, waiting for a lift would lead nowhere new. */
#pragma once

#include "solver/picks.h"
#include "solver/tree.h"

typedef struct Keys {
    uint64_t fine;      /* to a quarter of a unit. States that share this one are dropped */
    uint64_t coarse;    /* to a unit. The first state with one is novel, and is preferred */
    uint64_t rough;     /* to two units, without enemies. The search goes on until these run out */
    uint64_t location;  /* just the progress, and roughly where */
    uint64_t situation; /* that, with the moves left and what is near */
    uint64_t things;    /* just the progress, and what is near; 0 if nothing is */
    uint64_t context;   /* what decides which buttons do something, wherever it is */
    int patience;       /* ticks for which waiting here could bring something new */
} Keys;

/* Where an obstacle goes while the player stands still. */
typedef struct Haunt {
    bool is_scouted, is_restless;
    Box area;
    BodyKind kind;
    Vec2 start;
    int passes; /* through that */
    int period; /* ticks until it is back */
} Haunt;

typedef struct Keymaker {
    double unit; /* in pixels: about half the player */
    double step_seconds;
    Arena arena;
    Picks moves, modes; /* the player's FIELD_MOVES_LEFT, and all its flags and phases */
    Haunt *haunts;      /* by entity */
} Keymaker;

Keymaker keymaker_new(const World *world, double unit, double step_seconds);

/* If an obstacle has woken that it has not seen yet, lets time pass to learn where that goes, and
 * returns true. The world must then be restored. */
bool keymaker_scout(Keymaker *maker, Tree *tree, int64_t most_ticks);

Keys keys_of(const Keymaker *maker, const World *world, uint64_t progress);
