/* Decides when two states count as the same, by hashing each at several levels of detail.
 *
 * A key covers the player's rounded position and velocity, the moves left, the progress, and the
 * moving entities nearby. Without those entities, waiting for a lift would never give a new
 * state. */
#pragma once

#include "solver/search/tree.h"
#include "solver/state/field_subset.h"

typedef struct StateKeys {
    /* Rounded to a quarter of a unit. A state that repeats this key is dropped. */
    uint64_t fine;
    /* Rounded to a unit. The first state with this key is "novel", and is preferred. */
    uint64_t coarse;
    /* Rounded to two units, without enemies. The first state with this key is "required". */
    uint64_t rough;
    uint64_t location;      /* only the progress and the rough position */
    uint64_t situation;     /* the progress, rough position, moves left and nearby entities */
    uint64_t nearby;        /* only the progress and the nearby entities; 0 if there are none */
    uint64_t context;       /* what decides which buttons do something, whatever the position */
    uint64_t broad_context; /* the same, but only the abilities and being on the ground */
    int wait_ticks;         /* for how long waiting here could lead to a new state */
} StateKeys;

/* Where an entity that moves by itself, such as a lift, goes while the player stands still. */
typedef struct PatrolBounds {
    bool is_observed, is_moving;
    Box area;
    BodyKind kind;
    Vec2 start;
    int passes; /* how many times it has come back through `start` */
    int period; /* how many ticks its round trip takes */
} PatrolBounds;

typedef struct StateHasher {
    double unit; /* in pixels: about half the player's width */
    double step_seconds;
    Arena arena;
    FieldSubset moves, modes; /* the player's FIELD_MOVES_LEFT fields; and its bools and enums */
    FieldSubset *steps;       /* by type: the FIELD_STEP fields */
    FieldSubset attacks;      /* its FIELD_ATTACK fields */
    PatrolBounds *patrols;    /* by entity index */
} StateHasher;

/* Makes a hasher for this world. Free its arena when the search is over. */
StateHasher state_hasher_new(const World *world, double unit, double step_seconds);

/* If a moving entity has woken whose patrol is not known yet, simulates up to `most_ticks` to learn
 * where it goes, and returns true. The caller must then restore the world. */
bool state_hasher_learn_patrols(StateHasher *hasher, SearchTree *tree, int64_t most_ticks);

/* Returns the keys of the world's current state. The hashes come from stages_progress and
 * stages_abilities. */
StateKeys state_keys_of(const StateHasher *hasher, const World *world, uint64_t progress,
                        uint64_t abilities);
