/* Zones let a large level cost no more than a small one. An entity that is placed inside an object
 * of class `zone` sleeps until a player comes near that zone. Being awake is thus a function of the
 * state, and never of the camera. A level without zones has everything awake. */
#pragma once

#include "content/level.h"
#include "core/bitset.h"
#include "physics/collision/grid.h"

#define ZONE_CLASS "zone"

enum { NO_ZONE = -1 };

typedef struct Zone {
    Box box;
    LIST(int) members;
} Zone;

typedef struct Zones {
    LIST(Zone) list;
    Grid grid;
    int *found;
} Zones;

/* Makes an empty zone for each object of class `zone`. */
void zones_build(Zones *zones, Arena *arena, const Level *level);

/* The zone that holds a point, or NO_ZONE. */
int zones_at(const Zones *zones, Vec2 point);

/* Makes an entity a member of the zone at `point`. Returns that zone, or NO_ZONE. */
int zones_add_member(Zones *zones, Arena *arena, int entity, Vec2 point);

/* Adds to `entities` the members of every zone that meets `area`. */
void zones_add_near(const Zones *zones, Box area, Bitset *entities);
