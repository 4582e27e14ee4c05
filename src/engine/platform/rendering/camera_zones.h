/* Camera zones: rectangles in a level that keep the view inside them while a player is, and may
 * change the zoom. */
#pragma once

#include "content/level.h"

/* Where the view may be, and at what zoom. */
typedef struct Framing {
    bool is_confined; /* to `area`; otherwise it may go anywhere in the level */
    Box area;
    double zoom;
} Framing;

/* The framing for players at these points, of which there must be at least one. Each player is in
 * the smallest zone that holds their point. The view is confined to the box around those zones,
 * unless a player is in none, and gets the lowest of their zooms. `usual_zoom` is for outside
 * zones, and for a zone that has none. */
Framing camera_zones_frame(const Level *level, const Vec2 *players, int count, double usual_zoom);

/* Whether two framings are equal. */
bool framing_is_same(Framing a, Framing b);

/* How many pixels a canvas needs, each way, for each of the picture's, so that the level's art
 * loses none at its lowest zoom. 0 if the zoom is 1 throughout the level. */
int camera_zones_detail(const Level *level, double usual_zoom);
