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
    uint8_t surface; /* see geometry_surface; 0 for none */
    bool loose : 1;
    bool is_edge : 1; /* one of the unseen walls at the map's left and right */
} Solid;

/* A face of the solid or of a box, and how far the box is outside it. */
typedef struct Face {
    Vec2 normal;
    double gap;
} Face;

enum { MAX_FACES = 4 + MAX_CONVEX_POINTS, MAX_PAIR_FACES = 2 * MAX_CONVEX_POINTS };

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

/* The smallest box that can overlap or be swept, to stand for a point. */
static inline Box point_box(Vec2 point) { return box_around(point, vec(2 * SKIN, 2 * SKIN)); }

/* Whether a surface with this outward normal can be stood on. */
static inline bool normal_is_ground(Vec2 normal) { return normal.y < -STEEPEST_GROUND_COSINE; }

/* Whether a surface with this outward normal faces down enough to be a ceiling. */
static inline bool normal_is_ceiling(Vec2 normal) { return normal.y > STEEPEST_GROUND_COSINE; }

/* Makes a solid from convex, clockwise points. The result points into `corners`, which has room for
 * `count` and must outlive it. */
Solid solid_from_points(const Vec2 *points, int count, Corner *corners);

/* Makes a solid from a box that is rotated about its centre. `corners` must outlive it. */
Solid solid_from_box(Box box, double angle, Corner corners[4]);

/* Lists a solid's corners, and returns how many: at most MAX_CONVEX_POINTS. */
int solid_points(const Solid *solid, Vec2 *points);

/* Lists the separating axes of a solid and a box, and returns how many. The two overlap if no face
 * has a positive gap. */
int solid_faces(const Solid *solid, Box box, Face faces[MAX_FACES]);

/* Lists the separating axes of a solid and another convex shape, which has at most
 * MAX_CONVEX_POINTS too. Each gap is widened by `inset`, as if that shape were smaller. */
int solid_pair_faces(const Solid *solid, const Solid *shape, double inset,
                     Face faces[MAX_PAIR_FACES]);

/* Whether two convex shapes are inside each other by more than `depth`. */
bool solids_overlap(const Solid *one, const Solid *other, double depth);

/* Whether a shape that begins outside these faces enters them all as it goes by `move`, and where.
 */
bool solid_enter_faces(const Face *faces, int count, Vec2 move, SweepHit *touch);

/* Whether the solid stops a box that goes by `move`, and where. A box that begins inside is stopped
 * only from going deeper. A one-way solid stops only a box that comes from above. */
bool solid_sweep(const Solid *solid, Box box, Vec2 move, SweepHit *touch);

/* Whether a box is inside the solid by more than SKIN. */
bool solid_overlaps(const Solid *solid, Box box);

/* Whether a box overlaps the solid at any time during a move. `time` is set to the first such
 * moment, from 0 to 1. */
bool solid_is_crossed(const Solid *solid, Box box, Vec2 move, double *time);

/* How far an overlapping box must go along the unit vector `way` to be clear. */
double solid_way_out(const Solid *solid, Box box, Vec2 way);

/* Whether `a` comes before `b`, when two solids stop the same move. */
bool sweep_hit_is_before(const SweepHit *a, const SweepHit *b);
