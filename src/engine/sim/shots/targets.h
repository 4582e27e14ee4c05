/* What shots can run into, apart from the level itself: characters, doors, platforms and crates.
 *
 * In each tick every target is recorded in a TargetPose: where it is, and how it got there. Poses
 * are kept until every shot has been tested against them. So a kind of shot that is tested only
 * every eighth tick still meets the door that was shut at the time, and still misses whoever was
 * dodging. */
#pragma once

#include "physics/collision/flight.h"
#include "physics/physics.h"
#include "sim/entity.h"

/* In pixels. A jointed body counts as this much longer at each end, which closes a bridge's cracks.
 */
#define PLANK_OVERLAP 1.0

typedef struct TargetPose {
    Box reach; /* all that it passed over in that tick */
    int tick;
    Handle target;
    int team;
    bool blocks; /* it stops every shot; otherwise a shot may pierce it */
    bool is_loose;
    bool takes_hits; /* its type has a `hit` callback, and it was not intangible */
    Vec2 position, moved, size;
    double angle;
    Outline outline;
} TargetPose;

typedef struct Targets {
    TargetPose *poses; /* oldest first */
    int count;

    /* Set by targets_index. */
    const TargetPose *indexed;
    Grid grid;
    int *found, *found_between;
} Targets;

extern const Field TARGET_POSE_FIELDS[];

/* Whether a body stops every shot, as a door or a crate does. A shot may pierce any other. */
static inline bool body_stops_shots(const Body *body) {
    return (body->kind == BODY_PLATFORM || body->kind == BODY_LOOSE) && !body->one_way;
}

/* Allocates room for MAX_CHECK_INTERVAL ticks of poses. */
Targets targets_new(Arena *arena, int entity_capacity);

/* Adds a pose for each awake entity that shots can hit, as this tick has left it. */
void targets_record(Targets *targets, const World *world);

/* How many poses are of ticks earlier than this. */
int targets_count_before(const Targets *targets, int tick);

/* Puts the poses of the tick `since` and later into the grid. */
void targets_index(Targets *targets, int since);

/* Drops the poses of ticks earlier than `before`. */
void targets_forget(Targets *targets, int before);

/* Returns how many indexed poses meet `area`. Most shots are near no target, so the grid's bounds
 * are tested inline first. */
static inline int targets_find(Targets *targets, Box area) {
    return box_meets(targets->grid.bounds, area) ? grid_find(&targets->grid, area, targets->found)
                                                 : 0;
}

/* One of the poses that the last targets_find counted. */
static inline const TargetPose *targets_found(const Targets *targets, int nth) {
    return &targets->indexed[targets->found[nth]];
}

/* Whether a solid platform, such as a door, was on this line in that tick. It leaves the results of
 * targets_find as they are. */
bool targets_have_door_between(const Targets *targets, int tick, Vec2 from, Vec2 to);

/* Like targets_have_door_between, for a loose body that a joint holds, such as part of a bridge. */
bool targets_have_plank_between(const Targets *targets, const Physics *physics, int tick, Vec2 from,
                                Vec2 to);

/* A target's box at the end of its tick, ignoring any rotation. */
static inline Box target_pose_box(const TargetPose *pose) {
    return box_on_feet(pose->position, pose->size);
}

/* A target's shape at the end of its tick. `corners` must outlive the result. */
Solid target_pose_solid(const TargetPose *pose, Corner corners[MAX_BODY_CORNERS]);
