/* The players' state as CSV, a row per player per tick. Numbers read back exactly. */
#pragma once

#include <stdio.h>

#include "sim/world.h"

#define TRACE_HEADER "tick,player,x,y,vx,vy,grounded,facing,animation,clip,side,health"

/* Writes the row of column names. */
void trace_header(FILE *file);

/* Writes one row for each player. */
void trace_rows(FILE *file, const World *world, int tick);
