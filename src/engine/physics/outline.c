#include "physics/outline.h"

const Field OUTLINE_FIELDS[] = {
    {FIELD(Outline, is_round)},
    {FIELD(Outline, count)},
    {FIELD_ARRAY(Outline, points)},
    {0},
};

/* Of the sides of a circle's polygon: half of one's length, and the secant of half its angle. */
#define HALF_SIDE 0.19891236737965800
#define CORNER_RADIUS 1.01959115820831834
#define DIAGONAL_FAR 0.84775906502257351
#define DIAGONAL_NEAR 0.56645449735052154

/* The polygon does not turn with the circle, so its top is always level and its sides upright. */
static Solid round_solid(Box box, Corner *corners) {
    static const Vec2 QUARTER[] = {{1, HALF_SIDE},
                                   {DIAGONAL_FAR, DIAGONAL_NEAR},
                                   {DIAGONAL_NEAR, DIAGONAL_FAR},
                                   {HALF_SIDE, 1}};
    static const Vec2 TURNS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    Vec2 points[MAX_BODY_CORNERS];
    for (int i = 0; i < MAX_BODY_CORNERS; i++)
        points[i] = vec_along(box_centre(box), vec_rotate(QUARTER[i % 4], TURNS[i / 4]),
                              box_size(box).x / 2);
    return solid_from_points(points, MAX_BODY_CORNERS, corners);
}

Solid outline_solid(const Outline *outline, Box box, double angle,
                    Corner corners[MAX_BODY_CORNERS]) {
    if (outline->is_round) return round_solid(box, corners);
    if (outline->count == 0) return solid_from_box(box, angle, corners);
    Vec2 points[MAX_OUTLINE_POINTS], rotation = vec_rotation(angle);
    for (int i = 0; i < outline->count; i++)
        points[i] = vec_add(box_centre(box), vec_rotate(outline->points[i], rotation));
    return solid_from_points(points, outline->count, corners);
}

static Vec2 point_after(const Outline *outline, int index) {
    return outline->points[(index + 1) % outline->count];
}

/* A polygon is summed as a fan of triangles round its centre, each weighted by its area. */
double outline_moment(const Outline *outline, Vec2 size) {
    if (outline->is_round) return size.x * size.x / 8;
    if (outline->count == 0) return vec_dot(size, size) / 12;
    double moment = 0, area = 0;
    for (int i = 0; i < outline->count; i++) {
        Vec2 a = outline->points[i], b = point_after(outline, i);
        moment += vec_cross(a, b) * (vec_dot(a, a) + vec_dot(a, b) + vec_dot(b, b)) / 6;
        area += vec_cross(a, b);
    }
    return moment / area;
}

double outline_inner_radius(const Outline *outline, Vec2 size) {
    double radius = lesser(size.x, size.y) / 2;
    for (int i = 0; i < outline->count; i++) {
        Vec2 edge = vec_unit(vec_sub(point_after(outline, i), outline->points[i]));
        radius = lesser(radius, vec_cross(outline->points[i], edge));
    }
    return radius;
}

/* Rounding a corner takes the radius times tan(turn / 2) from each side that meets there, and
 * the radius times (sec(turn / 2) - 1) from its tip. */
double outline_most_rounding(const Outline *outline) {
    const double most_off_tip =
        0.2; /* px; a sweep stops a body only a little further in than this */
    double most = INFINITY;
    for (int i = 0; i < outline->count; i++) {
        Vec2 corner = point_after(outline, i), in = vec_sub(corner, outline->points[i]),
             out = vec_sub(point_after(outline, i + 1), corner);
        double tangent =
            vec_cross(vec_unit(in), vec_unit(out)) / (1 + vec_dot(vec_unit(in), vec_unit(out)));
        most = lesser(most, lesser(vec_length(in), vec_length(out)) / (4 * tangent));
        most = lesser(most, most_off_tip / (sqrt(1 + tangent * tangent) - 1));
    }
    return most;
}

double outline_overhang(const Outline *outline, Vec2 size) {
    return outline->is_round ? (CORNER_RADIUS - 1) * size.x / 2 : 0;
}

bool outline_is_valid(const Outline *outline, Vec2 size) {
    const double least_radius = 0.5, rounding = 1.0 / 64;
    if (outline->count == 0) return !outline->is_round || fabs(size.x - size.y) <= rounding;
    if (outline->is_round || outline->count < 3 || outline->count > MAX_OUTLINE_POINTS)
        return false;
    Box box = box_grow(box_around(vec(0, 0), vec_scale(size, 0.5)), rounding);
    for (int i = 0; i < outline->count; i++) {
        Vec2 point = outline->points[i], edge = vec_sub(point_after(outline, i), point);
        if (!box_holds(box, point)) return false;
        for (int other = 2; other < outline->count; other++)
            if (!(vec_cross(edge, vec_sub(point_after(outline, i + other - 1), point)) > 0))
                return false;
    }
    return outline_inner_radius(outline, size) >= least_radius;
}

Box outline_from_points(Outline *outline, const Vec2 *points, int count) {
    Vec2 weighted = vec(0, 0), half = vec(0, 0);
    double area = 0;
    for (int i = 1; i + 1 < count; i++) {
        Vec2 a = vec_sub(points[i], points[0]), b = vec_sub(points[i + 1], points[0]);
        weighted = vec_along(weighted, vec_add(a, b), vec_cross(a, b) / 3);
        area += vec_cross(a, b);
    }
    Vec2 centre = vec_along(points[0], weighted, 1 / area);
    *outline = (Outline){.count = count};
    for (int i = 0; i < count; i++) {
        Vec2 point = outline->points[i] = vec_sub(points[i], centre);
        half = vec(greater(half.x, fabs(point.x)), greater(half.y, fabs(point.y)));
    }
    return box_around(centre, half);
}
