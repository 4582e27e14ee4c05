/* What shots can run into, apart from the level itself: characters, doors, platforms and crates.
 *
 * In each tick every target is noted in a Sighting: where it is, and how it got there. Sightings
 * are kept until each shot has been tested against them. So a kind that is tested only every eighth
 * tick still meets the door that was shut at the time, and still misses whoever was dodging. */
#pragma once

#include "physics/flight.h"
#include "physics/physics.h"
#include "sim/entity.h"

/* In pixels. A jointed body counts as this much longer at each end, which closes a bridge's cracks.
 */
#define PLANK_OVERLAP 1.0

typedef struct Sighting {
    Box reach; /* all that it passed over in that tick */
    int tick;
    Handle target;
    int team;
    bool blocks; /* it stops every shot; otherwise it is a character */
    bool is_loose;
    Vec2 position, moved, size;
    double angle;
} Sighting;

typedef struct Targets {
    Sighting *sightings; /* oldest first */
    int count;

    /* Set by targets_index. */
    const Sighting *indexed;
    Grid grid;
    int *found, *found_between;
} Targets;

extern const Field SIGHTING_FIELDS[];

Targets targets_new(Arena *arena, int entity_capacity);

/* Notes the awake entities as this tick has left them. */
void targets_observe(Targets *targets, const World *world);

/* Puts the sightings from this tick on into the grid. */
void targets_index(Targets *targets, int since);

void targets_forget(Targets *targets, int before);

/* Returns how many indexed sightings meet `area`. targets_found then gives each. Most shots are
 * near no target, so the bounds are tried here, which saves them the call. */
static inline int targets_find(Targets *targets, Box area) {
    return box_meets(targets->grid.bounds, area) ? grid_find(&targets->grid, area, targets->found)
                                                 : 0;
}

static inline const Sighting *targets_found(const Targets *targets, int nth) {
    return &targets->indexed[targets->found[nth]];
}

/* Whether a door or a solid lift was on this line. It leaves what targets_find listed alone. */
bool targets_have_door_between(const Targets *targets, int tick, Vec2 from, Vec2 to);

/* The same for a loose body that a joint holds: a bridge's log, a swing or a seesaw. */
bool targets_have_plank_between(const Targets *targets, const Physics *physics, int tick, Vec2 from,
                                Vec2 to);

/* As it would be unturned, at the end of its tick. */
static inline Box sighting_box(const Sighting *sighting) {
    return box_on_feet(sighting->position, sighting->size);
}

/* Its shape at the end of its tick. The solid keeps `corners`. */
Solid sighting_solid(const Sighting *sighting, Corner corners[4]);
