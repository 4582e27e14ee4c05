/* What a level tells the camera: the map's `zoom` property, and its objects of class `camera_zone`.
 * Only drawing reads these. */
#pragma once

#include "content/level.h"

#define ZOOM_PROPERTY "zoom"
#define LEAST_ZOOM 0.1
#define MOST_ZOOM 8.0

/* The zoom that the map asks for, or `otherwise`. */
double level_zoom(const Level *level, double otherwise);

/* The zoom that a camera zone asks for, or `otherwise`. */
double camera_zone_zoom(const Object *zone, double otherwise);

/* Reports each zoom that is no number or is out of range, and each camera zone with no area. */
void camera_settings_check(const Level *level, Problems *problems);
