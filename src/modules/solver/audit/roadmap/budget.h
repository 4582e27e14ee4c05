/* The usual budget. A tick of a busy level takes ten times as long as one of an empty level, so the
 * budget is an amount of work, and not of ticks. The work is estimated from what is awake, and not
 * measured, so that every machine gives the same result. */
#pragma once

#include "sim/world.h"

/* A running mean of the work of a tick. */
typedef struct TickCosts {
    int64_t sum, count;
} TickCosts;

/* Adds the work of the tick that this world has just run. */
void tick_costs_add(TickCosts *costs, const World *world);

/* In ticks, for levels that have so many squares of the player's size. */
int64_t usual_budget(TickCosts costs, double squares);
