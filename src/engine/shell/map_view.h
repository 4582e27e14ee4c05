/* Draws a map of rooms in a panel. The map screen uses it, and so may a module with rooms of its
 * own. Places are in the map's own unit, whatever that is. */
#pragma once

#include "rollick.h"

extern const Colour MAP_ROOM_EDGE, MAP_ROOM_FILL, MAP_MARKED_FILL;

typedef struct MapView {
    Shell *shell;
    Box panel;
    Vec2 origin;  /* where the map's 0, 0 is on the screen */
    double scale; /* pixels to the unit */
} MapView;

/* Draws the empty panel, and returns a view that has `centre` in its middle. */
MapView map_view_open(Shell *shell, Box panel, Vec2 centre, double scale);

/* The largest scale at which `area` fits in the panel. */
double map_view_scale_to_fit(Box panel, Box area);

/* Where an area of the map is on the screen, in whole pixels. */
Box map_view_box(const MapView *view, Box area);

/* Fills the part of a box on the screen that is inside the panel. */
void map_view_fill(const MapView *view, Box on_screen, Colour colour);

/* Draws a room, with a border. */
void map_view_room(const MapView *view, Box area, Colour edge, Colour fill);

/* Draws a dot, such as a player. */
void map_view_dot(const MapView *view, Vec2 place, Colour colour);
