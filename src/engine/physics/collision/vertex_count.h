/* Counts the corners of all that collides in a level, without building any of it. A small file can
 * use one intricate tile millions of times, and must be refused before that takes the memory. */
#pragma once

#include "content/level.h"
#include "physics/surface_type.h"

/* Returns an upper bound, since no shapes are merged. It may stop counting once it is past
 * `enough`. */
int64_t level_count_vertices(const Level *level, const char *solid_layers,
                             const SurfaceType *surfaces, int64_t enough);
