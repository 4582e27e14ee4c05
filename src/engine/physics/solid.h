/* A Solid is a convex shape that something can run into, and a sweep finds where a box does.
 *
 * The sweep is a separating-axis test over time. For each face of the solid and of the box, the
 * box is on the outer side until some moment, and it touches when the last such moment has come.
 *
 * Whether it hits, and which of several solids is first, is judged with each solid shrunk by SKIN.
 * So a box that slides along a floor does not catch on the side of the next tile, and at the foot
 * of a slope the slanted face wins over the upright one. Where it stops is measured without the
 * skin, so it rests exactly on the surface. */
#pragma once

#include <stdint.h>

#include "core/limits.h"
#include "core/vec.h"

#define SKIN (1.0 / 1024)

enum { NO_BODY = -1 };

typedef enum { SOLID_BLOCK, SOLID_ONE_WAY, SOLID_HAZARD, SOLID_KIND_COUNT } SolidKind;

typedef struct Corner {
    Vec2 point;
    Vec2 normal; /* outward, of the face that leads to the next corner */
} Corner;

typedef struct Solid {
    Box bounds;
    const Corner *corners; /* clockwise on screen; two make a line */
    int body;              /* NO_BODY for the level's own */
    uint8_t corner_count;  /* 0 if the bounds are the shape */
    uint8_t kind;
    bool loose;
    bool is_edge; /* one of the unseen walls at the map's left and right */
} Solid;

/* A face of the solid or of a box, and how far the box is outside it. */
typedef struct Face {
    Vec2 normal;
    double gap;
} Face;

enum { MAX_FACES = 4 + MAX_CONVEX_POINTS };

typedef struct SweepHit {
    const Solid *solid;
    double time;  /* the part of the move that is free, from 0 to 1 */
    double order; /* lower is earlier */
    Vec2 normal;
    double gap; /* to that face, before the move; below -SKIN if the box began inside */
} SweepHit;

/* Ground is up to 50 degrees steep. Anything between that and a ceiling is a wall. */
#define STEEPEST_GROUND_COSINE 0.6427
#define STEEPEST_GROUND_SLOPE 1.2

static inline bool normal_is_ground(Vec2 normal) { return normal.y < -STEEPEST_GROUND_COSINE; }
static inline bool normal_is_ceiling(Vec2 normal) { return normal.y > STEEPEST_GROUND_COSINE; }

/* Makes a solid of convex, clockwise points. It keeps `corners`, which has room for `count`. */
Solid solid_from_points(const Vec2 *points, int count, Corner *corners);

/* The same for a box that is turned about its centre. */
Solid solid_from_box(Box box, double angle, Corner corners[4]);

/* Its points, whichever way it is stored. Returns how many, at most MAX_CONVEX_POINTS. */
int solid_points(const Solid *solid, Vec2 *points);

/* The box overlaps the solid when it is outside none of these. Returns how many. */
int solid_faces(const Solid *solid, Box box, Face faces[MAX_FACES]);

/* A box that begins inside is stopped only from going deeper. A one-way solid stops only a box
 * that comes from above. */
bool solid_sweep(const Solid *solid, Box box, Vec2 move, SweepHit *touch);

bool solid_overlaps(const Solid *solid, Box box);

/* Whether the box is inside it at any time during the move. */
bool solid_is_crossed(const Solid *solid, Box box, Vec2 move, double *time);

/* How far an overlapping box must go along the unit vector `way` to be clear. */
double solid_way_out(const Solid *solid, Box box, Vec2 way);

bool sweep_hit_is_before(const SweepHit *a, const SweepHit *b);
