#include "physics/collision/convex.h"

#include <string.h>

#include "core/limits.h"

enum { ROUND_POINTS = 24 };

/* Twice an area below this, in square pixels, is no area. */
static const double FLAT = 1e-9;

typedef struct Ring {
    int count;
    Vec2 points[MAX_POLYGON_POINTS];
} Ring;

typedef struct Cutter {
    PieceVisitor *visit;
    void *context;
} Cutter;

/* Positive if the path a, b, c turns clockwise on screen. */
static double turn(Vec2 a, Vec2 b, Vec2 c) { return vec_cross(vec_sub(b, a), vec_sub(c, b)); }

static Vec2 point_at(const Ring *ring, int index) {
    return ring->points[(index + ring->count) % ring->count];
}

static double turn_at(const Ring *ring, int index) {
    return turn(point_at(ring, index - 1), point_at(ring, index), point_at(ring, index + 1));
}

static void remove_point(Ring *ring, int index) {
    ring->count--;
    memmove(&ring->points[index], &ring->points[index + 1],
            (size_t)(ring->count - index) * sizeof(Vec2));
}

/* An ellipse is one arc all round; a capsule is four quarter circles moved apart. */
static void trace_round(Ring *ring, Vec2 size, bool is_capsule) {
    Vec2 half = vec_scale(size, 0.5), radius = half;
    if (is_capsule) radius.x = radius.y = lesser(half.x, half.y);
    for (int quarter = 0; quarter < 4; quarter++) {
        Vec2 apart = vec(quarter == 0 || quarter == 3 ? 1 : -1, quarter < 2 ? 1 : -1);
        Vec2 centre =
            vec(half.x + apart.x * (half.x - radius.x), half.y + apart.y * (half.y - radius.y));
        for (int step = 0; step <= ROUND_POINTS / 4; step++) {
            Vec2 way = vec_rotation((quarter + step * 4.0 / ROUND_POINTS) * PI / 2);
            ring->points[ring->count++] =
                vec(centre.x + way.x * radius.x, centre.y + way.y * radius.y);
        }
    }
}

int convex_corner_count(const Object *object) {
    if (object->shape == SHAPE_ELLIPSE || object->shape == SHAPE_CAPSULE) return ROUND_POINTS + 4;
    return object->shape == SHAPE_RECTANGLE ? 4 : object->points.count;
}

static void trace(const Object *object, Transform transform, Ring *ring) {
    ring->count = 0;
    if (object->shape == SHAPE_RECTANGLE) {
        box_corners((Box){{0, 0}, object->size}, ring->points);
        ring->count = 4;
    } else if (object->shape == SHAPE_ELLIPSE || object->shape == SHAPE_CAPSULE) {
        trace_round(ring, object->size, object->shape == SHAPE_CAPSULE);
    } else if (object->shape == SHAPE_POLYGON || object->shape == SHAPE_POLYLINE) {
        for (; ring->count < object->points.count; ring->count++)
            ring->points[ring->count] = object->points.items[ring->count];
    }
    for (int i = 0; i < ring->count; i++)
        ring->points[i] = transform_point(transform, ring->points[i]);
}

static void cut_lines(const Cutter *cutter, const Ring *ring, bool closed) {
    for (int i = 0; i < ring->count - !closed; i++) {
        Vec2 line[2] = {point_at(ring, i), point_at(ring, i + 1)};
        if (vec_length(vec_sub(line[1], line[0])) > FLAT) cutter->visit(cutter->context, line, 2);
    }
}

static void drop_straight_points(Ring *ring) {
    for (int i = 0; i < ring->count && ring->count > 2;) {
        if (fabs(turn_at(ring, i)) > FLAT) {
            i++;
            continue;
        }
        remove_point(ring, i);
        i = greater_int(0, i - 1);
    }
}

static bool is_on_opposite_sides(Vec2 a, Vec2 b, Vec2 first, Vec2 second) {
    double one = turn(a, b, first), other = turn(a, b, second);
    return (one > FLAT && other < -FLAT) || (one < -FLAT && other > FLAT);
}

static bool crosses_itself(const Ring *ring) {
    for (int i = 0; i < ring->count; i++) {
        Vec2 a = ring->points[i], b = point_at(ring, i + 1);
        for (int k = 0; k + 1 < i; k++) {
            Vec2 c = ring->points[k], d = ring->points[k + 1];
            if (is_on_opposite_sides(a, b, c, d) && is_on_opposite_sides(c, d, a, b)) return true;
        }
    }
    return false;
}

static void make_clockwise(Ring *ring) {
    double area = 0;
    for (int i = 2; i < ring->count; i++)
        area += turn(ring->points[0], ring->points[i - 1], ring->points[i]);
    for (int low = 0, high = ring->count - 1; area < 0 && low < high; low++, high--) {
        Vec2 kept = ring->points[low];
        ring->points[low] = ring->points[high];
        ring->points[high] = kept;
    }
}

static bool is_same(Vec2 a, Vec2 b) { return a.x == b.x && a.y == b.y; }

/* Whether the triangle turns clockwise and holds no other point of the ring. */
static bool is_ear(const Ring *ring, Vec2 a, Vec2 b, Vec2 c) {
    if (turn(a, b, c) <= FLAT) return false;
    for (int i = 0; i < ring->count; i++) {
        Vec2 point = ring->points[i];
        if (turn(a, b, point) < -FLAT || turn(b, c, point) < -FLAT || turn(c, a, point) < -FLAT)
            continue;
        if (!is_same(point, a) && !is_same(point, b) && !is_same(point, c)) return false;
    }
    return true;
}

/* Cuts off the ear at `tip`, and with it as many of the ears that follow as keep the piece convex.
 * A ring that is convex already goes as one piece. */
static bool cut_ear(const Cutter *cutter, Ring *ring, int tip) {
    Vec2 piece[MAX_CONVEX_POINTS] = {point_at(ring, tip - 1), point_at(ring, tip)};
    int count = 2;
    while (ring->count > 2 && count < MAX_CONVEX_POINTS) {
        Vec2 next = point_at(ring, tip + 1);
        if (count > 2 && (turn(piece[count - 2], piece[count - 1], next) < -FLAT ||
                          turn(next, piece[0], piece[1]) < -FLAT))
            break;
        if (!is_ear(ring, piece[0], piece[count - 1], next)) break;
        piece[count++] = next;
        remove_point(ring, tip);
        tip %= ring->count;
    }
    if (count > 2) cutter->visit(cutter->context, piece, count);
    return count > 2;
}

static void cut_polygon(const Cutter *cutter, Ring *ring) {
    make_clockwise(ring);
    for (int tip = 0, misses = 0; ring->count > 2 && misses < ring->count; tip++) {
        tip %= ring->count;
        misses = cut_ear(cutter, ring, tip) ? 0 : misses + 1;
        if (misses == 0) drop_straight_points(ring);
    }
    /* A ring that only touches itself can be left with no ear. Its outline still stops things. */
    if (ring->count > 2) cut_lines(cutter, ring, true);
}

bool convex_pieces(const Object *object, Transform transform, PieceVisitor *visit, void *context) {
    const Cutter cutter = {visit, context};
    Ring ring;
    trace(object, transform, &ring);
    bool is_open = object->shape == SHAPE_POLYLINE;
    bool is_tangled = object->shape == SHAPE_POLYGON && crosses_itself(&ring);
    if (!is_open && !is_tangled) {
        drop_straight_points(&ring);
        if (ring.count > 2) {
            cut_polygon(&cutter, &ring);
            return true;
        }
        trace(object, transform, &ring); /* it has no area, but may have a length */
        is_open = true;
    }
    cut_lines(&cutter, &ring, !is_open);
    return !is_tangled;
}
