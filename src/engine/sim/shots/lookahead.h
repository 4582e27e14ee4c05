/* Lets a shot that is far from every target go untested for some ticks. It changes no result, and
 * is no part of the state.
 *
 * Each target gets an enlarged box, as in Box2D's broad phase. While every target stays inside its
 * box, a shot whose path misses all the boxes can hit nothing. When one leaves, the boxes are made
 * again and every shot is looked at. */
#pragma once

#include "sim/shots/targets.h"

typedef struct Lookahead {
    Box *boxes;
    Grid grid;
    int valid_tick; /* the tick for which the shots' plans hold; NO_TICK for none */
} Lookahead;

enum { NO_TICK = -1 };

Lookahead lookahead_new(Arena *arena, int entity_capacity);

/* Call it once this tick's poses are recorded. Returns whether the plans from earlier ticks still
 * hold. If not, every shot must be looked at, and planned again. */
bool lookahead_update(Lookahead *lookahead, const Targets *targets, int tick);

/* For how many ticks, from the time `from` along it, a flight stays `reach` clear of every target.
 * It may say fewer, and always says fewer than 255. */
int lookahead_clear_ticks(const Lookahead *lookahead, const Flight *flight, double from,
                          double reach, double dt);
