/* Play-tests a level: finds where a player can get stuck, die unfairly or leave the picture, and
 * estimates how hard it is. It runs the real simulation, and knows no move or entity by name.
 * docs/audit.md is the manual.
 *
 * It first builds a roadmap: a graph whose nodes are states in which the player has a foothold, and
 * whose edges are input that leads from one to another. All else is read from that graph, and
 * whatever looks like a fault is then put to the solver.
 *
 *   audit.c                  the phases, in order, and their shares of the budget
 *   findings.c               the list of findings
 *   needs.c                  the moves and classes without which no route is found
 *   roadmap/runner.c         a world that is put in a node's state and played on, through rooms
 *   roadmap/variant.c        what has changed in a world: keys, doors, crates
 *   roadmap/roadmap.c        the graph, and which of its nodes lead to the goal
 *   roadmap/explore.c        growing the graph, by random moves and from the solver's routes
 *   roadmap/search.c         calling the solver from a node
 *   roadmap/budget.c         how many ticks to spend, unless the user says
 *   roadmap/pool.c           sharing work among threads
 *   faults/                  a file for each kind of finding
 *   player/                  the imperfect player */
#pragma once

#include "platform/theme.h"
#include "sim/journey/journey.h"
#include "solver/solver.h"

typedef enum {
    FAULT_TRAP,
    FAULT_DEATH_LOOP,
    FAULT_OUT_OF_VIEW,
    FAULT_BLIND_HAZARD,
    FAULT_UNREACHABLE,
    FAULT_KIND_COUNT
} FaultKind;

/* Such as "death_loop". */
static inline const char *fault_name(FaultKind kind) { return INTENDED_KINDS[1 + kind]; }

/* The parts that can be left out. Blind hazards are found as a part of the difficulty. Without
 * PART_EXPLORING, it only looks for a route. */
typedef enum {
    PART_DIFFICULTY = 1,
    PART_NEEDS = 2,
    PART_COLLECTABLES = 4,
    PART_EXPLORING = 8
} AuditPart;

/* The imperfect player. These figures are plausible, but have not been calibrated against people.
 */
typedef struct PlayerModel {
    double reaction;          /* seconds from seeing something to acting on it */
    double surprise_reaction; /* the same for something that it did not expect */
    double timing_error;      /* the standard deviation of each press and release, in seconds */
    double lapse_chance;      /* that one has `lapse_factor` times the error */
    double lapse_factor;
    double rescue_chance; /* that it tries to save a move that has gone wrong */
} PlayerModel;

extern const PlayerModel PLAYER_MODEL;

typedef struct AuditRequest {
    World *world; /* the start, which is left as it is */
    RoomSource source;
    const CameraRules *camera; /* NULL not to look for what is out of view */
    Vec2 screen;
    const Box *goal;  /* where the player's feet are to get to; NULL for any exit */
    unsigned skipped; /* a set of AuditPart */
    int64_t budget;   /* the most ticks to simulate, roughly; 0 for the usual budget */
    /* With a `budget`, the first search for a route may take this many ticks anyway. */
    int64_t first_search;
    double area; /* of all the rooms, in square pixels, which that goes by */
    int megabytes;
    int threads;                                    /* which changes only the speed */
    void (*report)(const char *phase, double done); /* `done` is from 0 to 1; may be NULL */
} AuditRequest;

/* A point in one of the rooms. */
typedef struct AuditPlace {
    int room; /* an index of Audit.rooms */
    Vec2 point;
} AuditPlace;

typedef LIST(AuditPlace) AuditPlaces;

typedef struct AuditFinding {
    FaultKind kind;
    AuditPlace place;
    const char *sentence;
    Route route;      /* from the start */
    bool is_intended; /* the maker has marked it as meant */
} AuditFinding;

/* The way from one checkpoint, or way into a room, to the next. */
typedef struct Stretch {
    AuditPlace from, to;
    double seconds;
    double deaths; /* the mean number before it is passed */
    int tries;     /* the fewest times that any of its moves was played */
    /* The press with the least slack: the time within which it must be made. */
    double slack; /* in seconds; INFINITY if no press is tight */
    unsigned slack_buttons;
    AuditPlace slack_place;
} Stretch;

typedef struct DeathSpot {
    AuditPlace place;
    double deaths; /* here, in the mean run through the level */
} DeathSpot;

typedef struct AuditRoom {
    uint64_t key;
    const Level *level;
    Level *own_level; /* NULL for the request's */
    bool is_sought;   /* the search for its collectables was finished */
} AuditRoom;

typedef LIST(const char *) Names;

typedef struct Audit {
    Arena arena;
    LIST(AuditRoom) rooms; /* the start is in the first */
    LIST(AuditFinding) findings;
    bool has_route;

    LIST(Stretch) stretches;
    LIST(DeathSpot) deaths;
    double difficulty; /* the sum of the stretches' deaths */
    int unpractised;   /* the risky moves whose chances allow for practice that they did not get */
    AuditPlaces way;   /* the imperfect player's, as a line */

    Names needs, untried_needs; /* untried for lack of budget */
    int64_t needs_budget;       /* of each search that found no route */

    /* What was searched. */
    AuditPlaces footholds;
    int moves;
    int unexplored, unchecked; /* footholds that the budget left: not moved from, and in doubt */
    int unsought;              /* collectables that it left in doubt */
    Vec2 resolution;
    int64_t ticks, budget;
    bool is_out_of_memory;
} Audit;

/* Errors, such as a room that cannot be loaded, go to `problems`. Free the result with audit_free.
 */
Audit audit_run(AuditRequest request, Problems *problems);

void audit_free(Audit *audit);
