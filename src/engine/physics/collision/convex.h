/* Cuts any shape that Tiled can draw into convex pieces, the only kind that can be swept. */
#pragma once

#include "content/level.h"

/* Called with one piece's points, clockwise: two for a line, and at most MAX_CONVEX_POINTS. */
typedef void PieceVisitor(void *context, const Vec2 *points, int count);

/* Calls `visit` for each convex piece of the object. `transform` maps the object's own coordinates
 * to the map's. Points, text and tile objects have no pieces. For a polygon that crosses itself, it
 * visits each edge as a line segment and returns false. */
bool convex_pieces(const Object *object, Transform transform, PieceVisitor *visit, void *context);

/* The number of corners in an object's outline. */
int convex_corner_count(const Object *object);
