/* The properties with which a map lights itself. Only drawing reads them; see docs/lights.md. */
#pragma once

#include "content/level.h"

enum { MOST_LIGHT_RADIUS = 256 };

typedef struct Light {
    Colour colour;  /* its alpha is the strength; 0 is no light */
    double radius;  /* pixels */
    double flicker; /* from 0, which is steady, to 1 */
    Vec2 offset;    /* from the middle of its tile or object */
} Light;

/* The names of a tile's or an object's light properties. It ends with NULL. */
extern const char *const LIGHT_PROPERTIES[];

/* The light that a tile gives. */
Light tile_light(const Tile *tile);

/* The light that an object gives, by its own properties, its template's or its tile's. */
Light object_light(const Object *object);

/* The map's `ambient` property, by which all of it is multiplied; white if it has none. */
Colour level_ambient(const Level *level);

/* Reports each of those properties whose value is not valid. */
void light_settings_check(const Level *level, Problems *problems);
