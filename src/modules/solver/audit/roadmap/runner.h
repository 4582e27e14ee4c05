/* A runner is a world that can be put in a saved state and played on from there, through rooms and
 * deaths, as the game itself would. Each thread has one. */
#pragma once

#include "sim/snapshot.h"
#include "solver/audit/audit.h"
#include "solver/audit/roadmap/budget.h"
#include "solver/audit/roadmap/plan.h"
#include "solver/audit/roadmap/variant.h"

/* What a snapshot does not hold of a world. States that follow one another in a room share one. */
typedef struct WorldOrigin {
    const Level *level;
    Journey journey;
} WorldOrigin;

typedef struct SavedState {
    const WorldOrigin *origin;
    Snapshot snapshot;
} SavedState;

/* What the player has to hold on to. On a wall it cannot rest, but may jump off. */
typedef enum { FOOTING_NONE, FOOTING_WALL, FOOTING_FIRM } Footing;

/* The part of one room that the player has passed through. */
typedef struct Sweep {
    uint64_t room;
    Box bounds, area;
} Sweep;

/* A summary of a state. States with the same `cell` are taken to have the same moves open to them.
 */
typedef struct Foothold {
    Footing footing;
    uint64_t room, cell;
    Vec2 feet;
    int guard_health;
    bool is_grounded, is_still;
} Foothold;

/* What all runners share. No one changes it while they run. */
typedef struct RunnerSetup {
    AuditRequest request;
    ButtonUses uses;
    Vec2 cell_size;
    double unit;
} RunnerSetup;

typedef struct Runner {
    const RunnerSetup *setup;
    World *world;
    Level *level;              /* if it has loaded one */
    const WorldOrigin *origin; /* of `world`; NULL once it has changed rooms or saved */
    VariantReader reader;
    Problems problems;
    int64_t ticks;
    TickCosts costs;
    Arena scratch; /* for the job in hand */

    /* Since runner_go_to. */
    Sweep first, last; /* in the first room and the last, which are often the same */
    int deaths, wounds;
    bool is_at_goal;
} Runner;

void runner_free(Runner *runner);

void runner_go_to(Runner *runner, const SavedState *state);

void runner_tick(Runner *runner, unsigned buttons);

static inline Entity *runner_player(const Runner *runner) { return &runner->world->entities[0]; }

static inline int runner_ticks_in(const Runner *runner, double seconds) {
    return clock_ticks(runner->setup->uses.clock, seconds);
}

/* Whether the player has died or met the goal since runner_go_to. */
static inline bool runner_has_ended(const Runner *runner) {
    return runner->deaths || runner->is_at_goal;
}

/* Plays until the plan ends, or runner_has_ended. */
void runner_play(Runner *runner, const Plan *plan);

/* Walks until the player has no firm foothold, and returns after how many ticks; or 0 if that does
 * not happen within a short run-up. */
int runner_walk_to_edge(Runner *runner, unsigned way);

/* Where the player would come back after a death. The world must be restored afterwards. */
Vec2 runner_peek_respawn(Runner *runner);

bool request_is_at_goal(const AuditRequest *request, const World *world);

Footing footing_of(const World *world);

Foothold foothold_of(const RunnerSetup *setup, const VariantReader *reader, const World *world);

static inline Foothold runner_foothold(const Runner *runner) {
    return foothold_of(runner->setup, &runner->reader, runner->world);
}
