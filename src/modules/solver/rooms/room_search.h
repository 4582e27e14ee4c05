/* Finds a route through a game of several rooms.
 *
 * A visit is one way of coming into a room: by which way in, and with what progress. Each visit is
 * searched by itself, with solver_run, and each route that leaves the room makes another visit. A
 * visit that is searched again starts afresh with a larger budget, so only one room is ever in
 * memory. The next to be searched is the cheapest: a small budget, unlike those searched so far,
 * and with as much progress as any. */
#pragma once

#include "sim/journey/journey.h"
#include "sim/snapshot.h"
#include "solver/rooms/goal.h"

typedef struct Visit {
    int parent;  /* the visit that led to it, or -1 */
    Route route; /* from the start of that one */
    int room;    /* an index of RoomSearch.rooms */
    int depth;   /* how many times the progress had changed when it was first seen */
    int hops;    /* how many rooms its route has been through */

    /* The indices in RoomSearch.groups of all visits to its room with its progress, and of those
     * that also come by its way in. */
    int room_group, way_group;
    int launch_group; /* and of the crossings by that way from its parent's room and progress */
    double handicap;  /* from 0 to 1: how poor a crossing it is, among those by one way in */
    double likeness;  /* to the visits that were searched before it */
    int64_t budget;   /* for its next search */
    bool is_exhausted, has_stood;

    /* What its world is made again from. */
    LastingState entered;
    int first_tick;
    Snapshot snapshot;
} Visit;

typedef struct VisitGroup {
    double searched; /* the effort spent on its visits, where a whole first search is 1 */
    bool is_done;    /* a search has taken every way out, with nothing left to do in the room */
    bool has_landed; /* in one of its visits the player has stood on the ground */
} VisitGroup;

typedef struct ReachedRoom {
    const char *path;            /* its map's real path */
    int first_visit, best_visit; /* the best has the most progress */
    bool has_goal;
    /* If it has: the visit that came nearest to it, how near, and where. */
    int nearest_visit;
    double least_distance;
    Vec2 nearest;
    /* By entity index, once it has been searched: no route has changed it; it is a collectable that
     * no route has touched. */
    bool *is_undone, *is_missed;
    int missed_count;
    bool *is_way_taken; /* for each way out: by any visit */
    bool is_spent; /* every way out has been taken, and all that lasts in it done, at some time */
} ReachedRoom;

typedef struct RoomSearch {
    SolverRequest request; /* its `world` is the start */
    SearchGoal goal;
    RoomSource source;
    Problems *problems;

    /* The result. */
    SolverEnd end;
    bool is_solved;
    Route route;
    int last_visit; /* in which the goal was met */
    int64_t ticks;
    int states;
    Solution resolution; /* only its `resolution` and `step_ticks` are set */

    Arena arena;
    LIST(Visit) visits;
    LIST(ReachedRoom) rooms;
    LIST(VisitGroup) groups;
    HashMap index; /* of rooms, groups, depths and arrivals, each by a key of its own kind */
    int current, deepest;
    int64_t patience; /* see RoomRequest */
    size_t bytes;
    bool has_news; /* the current visit has led to a new room, or to new progress */
} RoomSearch;

/* Searches until the goal is met or a limit is reached. Fill in the first four members first. With
 * `seeks_collectables`, `room_count` is how many rooms there are to reach. */
void room_search_run(RoomSearch *search, int room_count);

/* Makes the world of a visit as it begins. A zeroed room after an error. */
LoadedRoom room_search_open(const RoomSearch *search, int visit);

/* The index of the room that was hardest to get to: one with the goal, or else the first reached
 * with the most progress, and of those the one by the longest way. */
int room_search_furthest(const RoomSearch *search);

/* The room in this file, or NULL if it has not been reached. */
const ReachedRoom *room_search_find(const RoomSearch *search, const char *path);

void room_search_free(RoomSearch *search);
