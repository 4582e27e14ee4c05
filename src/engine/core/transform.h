/* A 2D affine transform, stored as where a local origin and its two axes lie in the world.
 * Collision and drawing place a tile with the same Transform, which is why it collides as it
 * looks. */
#pragma once

#include "core/vec.h"

typedef struct Transform {
    Vec2 origin, x_axis, y_axis;
} Transform;

/* Transforms a direction or an offset: it is rotated and scaled, but not moved. */
static inline Vec2 transform_way(Transform transform, Vec2 way) {
    return vec_add(vec_scale(transform.x_axis, way.x), vec_scale(transform.y_axis, way.y));
}

/* Transforms a point from local coordinates to the world's. */
static inline Vec2 transform_point(Transform transform, Vec2 point) {
    return vec_add(transform.origin, transform_way(transform, point));
}

/* Combines two transforms into one that applies `inner` first and then `outer`. */
static inline Transform transform_within(Transform outer, Transform inner) {
    return (Transform){transform_point(outer, inner.origin), transform_way(outer, inner.x_axis),
                       transform_way(outer, inner.y_axis)};
}

/* A transform that rotates clockwise by `radians` and then moves to `origin`. */
static inline Transform transform_turned(Vec2 origin, double radians) {
    Vec2 rotation = vec_rotation(radians);
    return (Transform){origin, rotation, vec(-rotation.y, rotation.x)};
}
