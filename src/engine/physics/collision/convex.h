/* Cuts any shape that Tiled can draw into convex pieces, the only kind that can be swept. */
#pragma once

#include "content/level.h"

/* Gets clockwise points: two for a line, and at most MAX_CONVEX_POINTS. */
typedef void PieceVisitor(void *context, const Vec2 *points, int count);

/* `transform` leads from the object's own coordinates to the map. Points, text and tile objects
 * give nothing. Returns false for a polygon that crosses itself, which gives its outline. */
bool convex_pieces(const Object *object, Transform transform, PieceVisitor *visit, void *context);

/* The number of corners in an object's outline. */
int convex_corner_count(const Object *object);
