/* Moves an entity to and fro along a polyline, or round a polygon. The shape is the object that
 * `path` names, or the entity's own object if that is a line. The position is a function of the
 * tick, so it never drifts. */
#pragma once

#include "core/ease.h"
#include "sim/world.h"

typedef struct Track {
    int path;
    double speed, wait, phase;
    Ease ease;
    Vec2 home;
    double length;
} Track;

/* List this table with FIELD_GROUP_AS(""), so that the track's settings are the entity's own. */
extern const Field TRACK_FIELDS[];

/* Puts the entity on its track. Call in `spawn`. If the entity's own object is the line, the line
 * runs `height` above the entity's feet. */
void track_begin(Track *track, Entity *self, const World *world, double height);

/* Where the entity's feet are at the start of a tick. */
Vec2 track_place(const Track *track, const Entity *self, const World *world, int tick);
