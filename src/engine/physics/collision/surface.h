/* Which parts of a level collide, and how: the naming conventions of docs/levels.md.
 *
 * The most specific word wins: an object's over its tile's, a tile's over its layer's, a layer's
 * over its group's. */
#pragma once

#include "content/level.h"
#include "physics/solid.h"

/* A SolidKind, or this. */
enum { NOT_SOLID = -1 };

/* How a layer collides: a SolidKind, or NOT_SOLID. `solid_layers` lists the layer names that mean
 * solid, such as "solid, ground". */
int surface_of_layer(const Layer *layer, const char *solid_layers);

/* How something with this class and these properties collides. `inherited` is the answer if they
 * say nothing. */
int surface_of(const char *class, const Properties *properties, int inherited);

/* How a tile collides, in a layer that collides as `inherited`. */
int surface_of_tile(TileUse use, int inherited);

/* The classes and the properties that mean something here; each list ends with NULL. */
extern const char *const SURFACE_CLASSES[], *const SURFACE_PROPERTIES[];
