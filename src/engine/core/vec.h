/* Points and boxes, in map pixels. y points down, as in Tiled. */
#pragma once

#include <math.h>
#include <stdbool.h>

#include "core/maths.h"

/* A point, an offset or a velocity. */
typedef struct Vec2 {
    double x, y;
} Vec2;

/* An axis-aligned rectangle. `min` is its top left, and `max` its bottom right. */
typedef struct Box {
    Vec2 min, max;
} Box;

/* Makes a vector. */
static inline Vec2 vec(double x, double y) { return (Vec2){x, y}; }

/* The sum a + b. */
static inline Vec2 vec_add(Vec2 a, Vec2 b) { return vec(a.x + b.x, a.y + b.y); }

/* The difference a - b. */
static inline Vec2 vec_sub(Vec2 a, Vec2 b) { return vec(a.x - b.x, a.y - b.y); }

/* A vector multiplied by a number. */
static inline Vec2 vec_scale(Vec2 a, double by) { return vec(a.x * by, a.y * by); }

/* The dot product. */
static inline double vec_dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }

/* The 2D cross product. It is positive if b points clockwise of a on screen. */
static inline double vec_cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

/* The length of a vector. */
static inline double vec_length(Vec2 a) { return sqrt(vec_dot(a, a)); }

/* Whether both parts are exactly 0. */
static inline bool vec_is_zero(Vec2 a) { return a.x == 0 && a.y == 0; }

/* Whether two vectors are exactly equal. */
static inline bool vec_is_same(Vec2 a, Vec2 b) { return a.x == b.x && a.y == b.y; }

/* The point from + way * amount. */
static inline Vec2 vec_along(Vec2 from, Vec2 way, double amount) {
    return vec_add(from, vec_scale(way, amount));
}

/* Normalises a vector to length 1. A zero vector stays zero. */
static inline Vec2 vec_unit(Vec2 a) {
    double length = vec_length(a);
    return length > 0 ? vec(a.x / length, a.y / length) : a;
}

/* The unit vector at this angle from the x axis, for vec_rotate. Positive angles turn clockwise. */
static inline Vec2 vec_rotation(double radians) {
    return radians == 0 ? vec(1, 0) : vec(maths_cos(radians), maths_sin(radians));
}

/* Rotates `a` by a unit vector from vec_rotation. */
static inline Vec2 vec_rotate(Vec2 a, Vec2 rotation) {
    return vec(a.x * rotation.x - a.y * rotation.y, a.x * rotation.y + a.y * rotation.x);
}

/* Rotates `a` the opposite way, which undoes vec_rotate. */
static inline Vec2 vec_unrotate(Vec2 a, Vec2 rotation) {
    return vec_rotate(a, vec(rotation.x, -rotation.y));
}

/* A box from its centre and half its size. */
static inline Box box_around(Vec2 centre, Vec2 half) {
    return (Box){vec_sub(centre, half), vec_add(centre, half)};
}

/* A box from the middle of its bottom edge and its size. */
static inline Box box_on_feet(Vec2 feet, Vec2 size) {
    return (Box){{feet.x - size.x / 2, feet.y - size.y}, {feet.x + size.x / 2, feet.y}};
}

/* The centre of a box. */
static inline Vec2 box_centre(Box box) { return vec_scale(vec_add(box.min, box.max), 0.5); }

/* The width and height of a box. */
static inline Vec2 box_size(Box box) { return vec_sub(box.max, box.min); }

/* A box moved by an offset. */
static inline Box box_shift(Box box, Vec2 by) {
    return (Box){vec_add(box.min, by), vec_add(box.max, by)};
}

/* A box with each side moved outward by `by`, or inward if that is negative. */
static inline Box box_grow(Box box, double by) {
    return (Box){{box.min.x - by, box.min.y - by}, {box.max.x + by, box.max.y + by}};
}

/* The smallest box that contains both. */
static inline Box box_union(Box a, Box b) {
    return (Box){{lesser(a.min.x, b.min.x), lesser(a.min.y, b.min.y)},
                 {greater(a.max.x, b.max.x), greater(a.max.y, b.max.y)}};
}

/* The smallest box that contains `box` both before and after it moves by `move`. */
static inline Box box_swept(Box box, Vec2 move) { return box_union(box, box_shift(box, move)); }

/* Whether two boxes overlap or touch. */
static inline bool box_meets(Box a, Box b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

/* Whether a point is inside a box or on its edge. */
static inline bool box_holds(Box box, Vec2 point) { return box_meets(box, (Box){point, point}); }

/* The point of a box that is closest to `point`, which is `point` itself if it is inside. */
static inline Vec2 box_nearest(Box box, Vec2 point) {
    return vec(clamp(point.x, box.min.x, box.max.x), clamp(point.y, box.min.y, box.max.y));
}

/* The distance from a point to a box; 0 if it is inside. */
static inline double box_distance(Box box, Vec2 point) {
    return vec_length(vec_sub(box_nearest(box, point), point));
}

/* The smallest box that contains `count` points. There must be at least one. */
static inline Box box_of_points(const Vec2 *points, int count) {
    Box box = {points[0], points[0]};
    for (int i = 1; i < count; i++) box = box_union(box, (Box){points[i], points[i]});
    return box;
}

/* Fills in a box's corners, clockwise on screen from the top left. */
static inline void box_corners(Box box, Vec2 corners[4]) {
    corners[0] = box.min;
    corners[1] = vec(box.max.x, box.min.y);
    corners[2] = box.max;
    corners[3] = vec(box.min.x, box.max.y);
}
