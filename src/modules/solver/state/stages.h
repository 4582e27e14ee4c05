/* Sorts states into stages by the progress that they have made. Two states are in the same stage if
 * they agree in every field flagged FIELD_PROGRESS, and have passed the same waypoints. */
#pragma once

#include "core/hash_map.h"
#include "solver/solver.h"
#include "solver/state/field_subset.h"

typedef struct Waypoint {
    Box area;
    bool is_on_floor; /* if so, the player must stand there: falling past it does not count */
} Waypoint;

typedef struct ProgressStage {
    int depth;     /* how many stages came before it */
    int waypoints; /* how many have been passed */
    Boxes targets; /* the nearest entities that still have progress to make */
    Boxes doors;   /* every watched entity that is solid, such as a shut door */
} ProgressStage;

typedef struct ProgressStages {
    Arena arena;
    LIST(ProgressStage) list;
    HashMap index_of;         /* from a progress hash to its index in `list`, plus 1 */
    LIST(Waypoint) waypoints; /* in the order in which they are to be passed */

    /* The FIELD_PROGRESS fields of the world, of the lasting state, and of each entity type. */
    FieldSubset of_world, of_lasting, *of_types;
    LIST(int) watched; /* the indices of placed entities whose state counts as progress */
    bool *has_changed; /* by entity index: its progress has changed in some stage */
    /* By entity index: a door or the like waits for it to go, so its health is progress. */
    bool *is_guard;
    bool *names_another; /* by entity index: it is one that names a guard */
} ProgressStages;

/* Finds the level's waypoints, and the entities whose state counts as progress. */
ProgressStages stages_new(const World *world);

/* Frees the stages. */
void stages_free(ProgressStages *stages);

/* Returns a hash of the progress that may change what the buttons do: the player's own, and the
 * lasting state's. */
uint64_t stages_abilities(const ProgressStages *stages, const World *world);

/* Returns a hash of all the progress in a world, given how many waypoints have been passed. */
uint64_t stages_progress(const ProgressStages *stages, const World *world, int waypoints);

/* Returns the index of the world's stage, adding the stage if it is new. `from` is the parent
 * state's stage, or -1 for the root. */
int stages_find(ProgressStages *stages, const World *world, int waypoints, int from);

/* Returns the index of a guard that has been hurt and is still alive, or 0. */
int stages_hurt_guard(const ProgressStages *stages, const World *world);

/* Returns the number of waypoints passed: `passed`, plus 1 if the player is at the next one. */
int stages_pass_waypoint(const ProgressStages *stages, const World *world, int passed);
