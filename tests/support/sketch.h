/* Levels for tests, built in memory from rows of letters, on a 16 px grid:
 *
 *   #  block          =  block with a collision shape of its own    -  one-way    ^  hazard
 *   /  45 degrees up  \  45 degrees down                            P  player     c  crate
 *   a b  22 degrees up, over two tiles                              y z  the same, down
 *   .  nothing, where there was a tile */
#pragma once

#include "content/level.h"

enum { TILE = 16 };

#define SKETCH(...) sketch((const char *const[]){__VA_ARGS__, NULL})
Level *sketch(const char *const *rows);

/* A level of this size with a floor in its last row. The floor's top is at (height - 1) * TILE. */
Level *sketch_flat(int width, int height, char floor);

void sketch_tile(Level *level, int x, int y, char letter);

/* An object lasts until the next is added. */
Object *sketch_point(Level *level, const char *class, double x, double y);
Object *sketch_box(Level *level, const char *class, double x, double y, double width,
                   double height);

#define SKETCH_LINE(level, class, shape, ...)                                                      \
    sketch_line(level, class, shape, (const Vec2[]){__VA_ARGS__},                                  \
                COUNT_OF(((const Vec2[]){__VA_ARGS__})))
Object *sketch_line(Level *level, const char *class, Shape shape, const Vec2 *points, int count);

/* The object that was added last. */
Object *sketch_last(const Level *level);

/* Sets a property of the last object. */
void sketch_set(Level *level, const char *name, const char *value);

/* A platform whose top left goes from (x, y) by `way`, and back. */
void sketch_lift(Level *level, double x, double y, Vec2 way, double speed, bool one_way);
