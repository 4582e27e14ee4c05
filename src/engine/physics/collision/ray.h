/* A square that moves along a straight line, prepared for fast tests against many boxes.
 *
 * This is the slab test: along each axis the square is level with a box for one span of time, and
 * it touches the box where the two spans overlap. */
#pragma once

#include "core/vec.h"

typedef struct Ray {
    Vec2 front, back; /* its leading and trailing corners at the start */
    Vec2 velocity;
    Vec2 slowness; /* seconds to a pixel, along each axis */
    Box start;
} Ray;

/* Prepares a ray. `half` is half the square's width. */
static inline Ray ray_new(Vec2 origin, Vec2 velocity, double half) {
    const double least_speed = 1e-100; /* so that no product is zero times infinity */
    Vec2 lead = vec(copysign(half, velocity.x), copysign(half, velocity.y));
    return (Ray){.front = vec_add(origin, lead),
                 .back = vec_sub(origin, lead),
                 .velocity = velocity,
                 .slowness = {1 / (velocity.x + copysign(least_speed, velocity.x)),
                              1 / (velocity.y + copysign(least_speed, velocity.y))},
                 .start = box_around(origin, vec(half, half))};
}

/* The same as greater(value, 0) but with no branch, which the processor would often mispredict
 * here. */
static inline double not_below_zero(double value) { return (value + fabs(value)) / 2; }

/* Whether it touches the box between the times 0 and `span`, and when it first does. */
static inline bool ray_meets_box(const Ray *ray, const Box *box, double span, double *entry) {
    double left = (box->min.x - ray->start.max.x) * ray->slowness.x;
    double right = (box->max.x - ray->start.min.x) * ray->slowness.x;
    double top = (box->min.y - ray->start.max.y) * ray->slowness.y;
    double bottom = (box->max.y - ray->start.min.y) * ray->slowness.y;
    *entry = not_below_zero(greater(lesser(left, right), lesser(top, bottom)));
    return *entry <= lesser(lesser(greater(left, right), greater(top, bottom)), span);
}
