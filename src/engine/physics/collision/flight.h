/* A flight is a path under steady acceleration: a straight line or a parabola.
 *
 *     position(t) = origin + velocity t + acceleration t^2 / 2
 *
 * Its distance from a solid's face is then a quadratic in t, so where it first touches is solved
 * for and not stepped towards. No speed is too high for that, and no wall too thin. */
#pragma once

#include "core/field.h"
#include "physics/collision/collision_world.h"

typedef struct Flight {
    Vec2 origin, velocity, acceleration;
} Flight;

extern const Field FLIGHT_FIELDS[];

/* The position after `time` seconds. */
static inline Vec2 flight_position(const Flight *flight, double time) {
    return vec_along(flight->origin, vec_along(flight->velocity, flight->acceleration, time / 2),
                     time);
}

/* The velocity after `time` seconds. */
static inline Vec2 flight_velocity(const Flight *flight, double time) {
    return vec_along(flight->velocity, flight->acceleration, time);
}

/* A box that contains the path between two times. An arc lies inside the triangle of its ends and
 * the point where their tangents cross. */
static inline Box flight_bounds(const Flight *flight, double from, double to) {
    Vec2 start = flight_position(flight, from), end = flight_position(flight, to);
    Vec2 crossing = vec_along(start, flight_velocity(flight, from), (to - from) / 2);
    return box_union(box_union((Box){start, start}, (Box){end, end}), (Box){crossing, crossing});
}

/* When a square of half-width `half` on this path first touches the solid: a time from 0 to `span`,
 * or INFINITY. */
double flight_meets_solid(const Flight *flight, double half, const Solid *solid, double span);

/* Like flight_meets_solid, against the level's own walls and floors. */
double flight_meets_level(const Flight *flight, double half, const CollisionWorld *scene,
                          double span);

/* When the path first comes within `distance` of a box: a time from 0 to `span`, or INFINITY. */
double flight_nears_box(const Flight *flight, double distance, Box box, double span);

/* Whether no block of the level itself is on the line between two points. */
bool flight_is_clear(const CollisionWorld *scene, Vec2 from, Vec2 to);
