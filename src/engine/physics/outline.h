/* The shape of a loose body that is not a box: a circle, or a convex polygon. */
#pragma once

#include "core/field.h"
#include "physics/solid.h"

enum {
    MAX_OUTLINE_POINTS = 8,
    /* To characters and shots, a circle is a polygon with this many sides, drawn round it. */
    MAX_BODY_CORNERS = 16,
};

/* Zeroed, it is the body's box. */
typedef struct Outline {
    bool is_round; /* a circle that fills the box, which must be square */
    int count;     /* of a polygon's points: 3 to MAX_OUTLINE_POINTS, or 0 */
    /* Clockwise on screen, before any rotation. They are measured from the centre of the box, which
     * is the centre of mass, and must lie inside the box. */
    Vec2 points[MAX_OUTLINE_POINTS];
} Outline;

extern const Field OUTLINE_FIELDS[];

/* Whether two outlines are exactly the same. */
static inline bool outline_is_same(const Outline *a, const Outline *b) {
    bool is_same = a->is_round == b->is_round && a->count == b->count;
    for (int i = 0; is_same && i < a->count; i++) is_same = vec_is_same(a->points[i], b->points[i]);
    return is_same;
}

/* The outline in a box that is rotated about its centre. The result points into `corners`. */
Solid outline_solid(const Outline *outline, Box box, double angle,
                    Corner corners[MAX_BODY_CORNERS]);

/* Its moment of inertia, for a mass of 1. */
double outline_moment(const Outline *outline, Vec2 size);

/* The distance from its centre to the nearest point of its edge. */
double outline_inner_radius(const Outline *outline, Vec2 size);

/* The radius by which a polygon's corners can be rounded, and leave some of every side and
 * nearly all of every tip. */
double outline_most_rounding(const Outline *outline);

/* How far the corners of a circle's polygon stand outside the circle; 0 for any other outline. */
double outline_overhang(const Outline *outline, Vec2 size);

/* Whether it follows the rules above, and is at least a pixel thick. */
bool outline_is_valid(const Outline *outline, Vec2 size);

/* Makes the outline of a clockwise polygon on the map, and returns the box that goes with it. */
Box outline_from_points(Outline *outline, const Vec2 *points, int count);
