/* Finds the moves and the classes without which the solver finds no route. */
#pragma once

#include "solver/audit/roadmap/roadmap.h"

/* `route` leads from the start to the goal. Each search gets `effort` ticks. */
void find_needs(Roadmap *map, const Route *route, int64_t effort);
