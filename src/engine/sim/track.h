/* Moves an entity to and fro along a polyline, or round a polygon. The shape is the object that
 * `path` names, or the entity's own object if that is a line. The position is a function of the
 * tick, or of how many ticks it has had power for, so it never drifts. */
#pragma once

#include "core/ease.h"
#include "sim/world.h"

typedef struct Track {
    int path;
    double speed, wait, phase;
    Ease ease;
    Vec2 home;
    double length;

    int power; /* the object that runs it, or 0 if it always runs */
    bool returns;
    int ticks_run,
        way; /* with `power`: its own clock, and whether that gains 1, 0 or -1 this tick */
} Track;

/* List this table with FIELD_GROUP_AS(""), so that the track's settings are the entity's own. */
extern const Field TRACK_FIELDS[];

/* Puts the entity on its track. Call in `spawn`. If the entity's own object is the line, the line
 * runs `height` above the entity's feet. */
void track_begin(Track *track, Entity *self, const World *world, double height);

/* Starts or stops it by its `power`. Call it in each `think`, before track_place. */
void track_follow_power(Track *track, const World *world);

/* Where the entity's feet are at the start of a tick. */
Vec2 track_place(const Track *track, const Entity *self, const World *world, int tick);

/* All that the `think` of a BODY_PLATFORM on a track needs: follows its power, and sets its goal.
 */
void track_move_platform(Track *track, Entity *self, const World *world);
