/* Finds input that takes a world from its present state to a goal. It tries things out: restore a
 * snapshot, hold some buttons for a moment, and see where the real simulation goes.
 *
 * The solver knows no move or entity by name. It learns which buttons do something, and the field
 * tables tell it what counts as progress. docs/solver.md is the manual. Only this header and
 * rooms/room_search.h are meant to be used from outside the module.
 *
 *   solver.c                 the search's main loop
 *   search/expand.c          trying each input from one state
 *   search/tree.c            the states found, and the way back to each
 *   search/subgoals.c        which state to expand next
 *   search/distance_field.c  how far each place is from a target, around the level's walls
 *   search/action_set.c      which inputs are worth trying
 *   state/state_keys.c       when two states count as the same
 *   state/stages.c           what progress has been made, and where more could be made
 *   search/delayed.c         finding moves that do nothing at first, such as one with a wind-up
 *   search/fight.c           beating a boss
 *   search/lifts.c           getting onto a lift
 *   rooms/                   searching a game of several rooms, one room at a time
 *   cli/                     the `solve` command */
#pragma once

#include "sim/world.h"

typedef LIST(Box) Boxes;

typedef struct SolverProgress {
    int64_t ticks;
    int states;
    Vec2 position; /* the player's position in the latest state */
} SolverProgress;

typedef struct ActionSet ActionSet;

/* For a search of one room among several; see rooms/room_search.h. */
typedef struct RoomRequest {
    const Box *ways_out; /* its passages, and the openings in its edges */
    int way_count;
    /* Called for each state that leaves the room, by the way out with this index. It may change the
     * world. Returns a number for Solution.departures, or -1 if the route is not wanted. */
    int (*note_departure)(void *context, World *world, int way, uint64_t progress);
    /* How many routes are wanted that leave by this way in mid-air. */
    int (*crossings_wanted)(void *context, int way);
    void *context;
    bool stops_early;   /* once it has taken every way out, with nothing left to do in the room */
    int64_t patience;   /* the ticks with no new place after which it tries only coarse states */
    ActionSet *actions; /* what has been learned about the buttons in other rooms */
    bool *is_missed;    /* by entity index: the collectables to seek; it is kept up to date */
    /* note_departure sets this when it has found something better to search. This search then
     * ends soon, as if it had run out of ticks. */
    const bool *has_news;
    int64_t most_ticks; /* a fight may take it past its own budget, as far as this */
} RoomRequest;

typedef struct SolverRequest {
    /* The start state. The first player is steered, and the world is restored afterwards. */
    World *world;
    bool (*is_goal)(const void *context, const World *world);
    const void *context;
    const Box *goal_areas; /* where is_goal may come true; these only steer the search */
    int goal_area_count;

    bool seeks_collectables; /* search until each collectable has been touched by some route */
    bool never_dies;
    Boxes avoided;  /* no route may touch these */
    int64_t budget; /* the most ticks to simulate */
    int megabytes;
    void (*report)(SolverProgress progress); /* called every few thousand ticks; may be NULL */
    const RoomRequest *room;                 /* if NULL, a state that leaves the level is dropped */
} SolverRequest;

typedef enum {
    SOLVER_DONE,
    SOLVER_EXHAUSTED, /* no new state is left at this resolution; a route may still exist */
    SOLVER_OUT_OF_TICKS,
    SOLVER_OUT_OF_MEMORY,
} SolverEnd;

/* An Input for each tick. */
typedef LIST(Input) Route;

typedef struct Departure {
    int number; /* from RoomRequest.note_departure */
    int node;
    Route route;
} Departure;

typedef struct Solution {
    SolverEnd end;
    bool is_solved;
    bool has_stood;  /* the player was on the ground in some state */
    double distance; /* from the end of `route` to the goal */
    LIST(Departure) departures;
    Route route;      /* to the goal, or to the state nearest to it */
    LIST(int) missed; /* the entity indices of collectables that were never touched */
    LIST(int) undone; /* if unsolved: the indices of keys, doors and the like that never changed */
    LIST(Box) waypoints_left; /* if unsolved: the waypoints that were not passed */
    LIST(Vec2) reached;       /* a position of the player's centre in each square visited */

    double resolution, square; /* in pixels: the search's resolution, and a `reached` square */
    int step_ticks;
    int64_t ticks;
    int states;
    Arena arena;
} Solution;

/* Searches until the request's goal is met or a limit is reached. Free the result with
 * solution_free. */
Solution solver_run(SolverRequest request);

/* Like solver_run, but the goal is to complete the level. The request's own goal is ignored. */
Solution solver_finish_level(SolverRequest request);

/* Returns the search's unit of length: half the player's narrower side, rounded up to a power of
 * two. The longer side is ignored, since a tall hero needs jumps as exact as a short one's. */
double solver_unit_for(Vec2 size);

/* Lists the boxes of a world's exits. */
Boxes solver_find_exits(const World *world, Arena *arena);

/* Where the player is at the end of a route that stays in the room. The world is restored
 * afterwards. */
Vec2 solver_follow(World *world, const Route *route);

/* Frees a solution's lists. */
void solution_free(Solution *solution);
