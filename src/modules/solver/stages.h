/* Private to the solver. A stage is a set of states that have made the same progress: they agree in
 * every field flagged FIELD_PROGRESS, and have passed the same waypoints. */
#pragma once

#include "sim/world.h"
#include "solver/picks.h"
#include "solver/tally.h"

typedef LIST(Box) Boxes;

typedef struct Waypoint {
    Box area;
    bool is_on_floor; /* then it must be stood at: brushing it on the way down is no progress */
} Waypoint;

typedef struct Stage {
    int depth;     /* how many stages came before it */
    int waypoints; /* passed */
    Boxes leads;   /* the nearest entities with progress still to make */
    Boxes doors;   /* those of all that block the way */
} Stage;

typedef struct Stages {
    Arena arena;
    LIST(Stage) list;
    Tally known;              /* by the progress: its place in the list, plus 1 */
    LIST(Waypoint) waypoints; /* in order */

    Picks of_world, *of_types;
    LIST(int) watched; /* entities whose state is progress */
    bool *has_changed; /* by entity: in some stage, its progress is not as it began */
    bool *is_guard;    /* by entity: one of those waits for it to go, so its health is too */
} Stages;

Stages stages_new(const World *world);
void stages_free(Stages *stages);

uint64_t stages_progress(const Stages *stages, const World *world, int waypoints);

/* The world's stage, which is added if it is new. `from` is the stage before it, or -1. */
int stages_find(Stages *stages, const World *world, int waypoints, int from);

/* `passed`, plus 1 if the player is at the next. */
int stages_pass_waypoint(const Stages *stages, const World *world, int passed);
