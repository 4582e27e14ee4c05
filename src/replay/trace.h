/* The players' state as CSV, a row per player per tick. Numbers read back exactly. */
#pragma once

#include <stdio.h>

#include "sim/world.h"

void trace_header(FILE *file);
void trace_rows(FILE *file, const World *world, int tick);
