/* The players' state as CSV, a row per player per tick. Numbers read back exactly. */
#pragma once

#include <stdio.h>

#include "sim/world.h"

#define TRACE_HEADER "tick,player,x,y,vx,vy,grounded,facing,animation,clip,side,health"

void trace_header(FILE *file);
void trace_rows(FILE *file, const World *world, int tick);
