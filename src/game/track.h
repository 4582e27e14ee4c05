/* Going to and fro along a polyline, or round a polygon: the one that `path` names, or the entity's
 * own object if that is a line. The place is a function of the tick, so it never drifts. */
#pragma once

#include "game/entities.h"

typedef struct Track {
    int path;
    double speed, wait, phase;
    Ease ease;
    Vec2 home;
    double length;
} Track;

/* List it with FIELD_GROUP_AS(""), so that its settings are the entity's own. */
extern const Field TRACK_FIELDS[];

/* Call in `spawn`. If the entity's own object is the line, that runs `height` above its feet. */
void track_begin(Track *track, Entity *self, const World *world, double height);

/* Where the feet are at the start of a tick. */
Vec2 track_place(const Track *track, const Entity *self, const World *world, int tick);
