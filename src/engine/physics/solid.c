#include "physics/solid.h"

/* A move that goes into a face by less than this is along it, but for rounding. */
static const double ALONG_FACE = 1e-9;

Solid solid_from_points(const Vec2 *points, int count, Corner *corners) {
    for (int i = 0; i < count; i++) {
        Vec2 edge = vec_sub(points[(i + 1) % count], points[i]);
        corners[i] = (Corner){points[i], vec_unit(vec(edge.y, -edge.x))};
    }
    return (Solid){.bounds = box_of_points(points, count),
                   .corners = corners,
                   .corner_count = (uint8_t)count,
                   .body = NO_BODY};
}

Solid solid_from_box(Box box, double angle, Corner corners[4]) {
    if (angle == 0) return (Solid){.bounds = box, .body = NO_BODY};
    Vec2 points[4], centre = box_centre(box), rotation = vec_rotation(angle);
    box_corners(box, points);
    for (int i = 0; i < 4; i++)
        points[i] = vec_add(centre, vec_rotate(vec_sub(points[i], centre), rotation));
    return solid_from_points(points, 4, corners);
}

int solid_points(const Solid *solid, Vec2 *points) {
    if (solid->corner_count == 0) box_corners(solid->bounds, points);
    for (int i = 0; i < solid->corner_count; i++) points[i] = solid->corners[i].point;
    return solid->corner_count ? solid->corner_count : 4;
}

static inline int list_faces(const Solid *solid, Box box, Face faces[MAX_FACES]) {
    faces[0] = (Face){{0, -1}, solid->bounds.min.y - box.max.y};
    faces[1] = (Face){{0, 1}, box.min.y - solid->bounds.max.y};
    faces[2] = (Face){{-1, 0}, solid->bounds.min.x - box.max.x};
    faces[3] = (Face){{1, 0}, box.min.x - solid->bounds.max.x};
    int count = 4;
    for (int i = 0; i < solid->corner_count; i++) {
        Vec2 normal = solid->corners[i].normal;
        if (normal.x == 0 || normal.y == 0) continue;
        Vec2 nearest =
            vec(normal.x > 0 ? box.min.x : box.max.x, normal.y > 0 ? box.min.y : box.max.y);
        faces[count++] = (Face){normal, vec_dot(normal, vec_sub(nearest, solid->corners[i].point))};
    }
    return count;
}

int solid_faces(const Solid *solid, Box box, Face faces[MAX_FACES]) {
    return list_faces(solid, box, faces);
}

/* Lists the faces of `solid`, each with the gap to the nearest point of `other`. */
static int faces_against(const Solid *solid, const Solid *other, double way, double inset,
                         Face *faces) {
    static const Vec2 BOX_NORMALS[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    Vec2 own[MAX_CONVEX_POINTS], others[MAX_CONVEX_POINTS];
    int count = solid_points(solid, own), other_count = solid_points(other, others);
    for (int i = 0; i < count; i++) {
        Vec2 normal = solid->corner_count ? solid->corners[i].normal : BOX_NORMALS[i];
        double gap = INFINITY;
        for (int k = 0; k < other_count; k++)
            gap = lesser(gap, vec_dot(normal, vec_sub(others[k], own[i])));
        faces[i] = (Face){vec_scale(normal, way), gap + inset};
    }
    return count;
}

int solid_pair_faces(const Solid *solid, const Solid *shape, double inset,
                     Face faces[MAX_PAIR_FACES]) {
    int count = faces_against(solid, shape, 1, inset, faces);
    return count + faces_against(shape, solid, -1, inset, faces + count);
}

static Face outermost(const Face *faces, int count) {
    Face best = faces[0];
    for (int i = 1; i < count; i++)
        if (faces[i].gap > best.gap) best = faces[i];
    return best;
}

/* Finds when a moving box enters the faces, and fills in all of `touch` except its solid. `order`
 * is negative if the box begins inside. */
static inline bool find_entry(const Face *faces, int count, Vec2 move, SweepHit *touch) {
    double leave = INFINITY;
    *touch = (SweepHit){.order = -INFINITY};
    for (int i = 0; i < count; i++) {
        double closing = -vec_dot(faces[i].normal, move), shrunk_gap = faces[i].gap + SKIN;
        if (closing <= 0) {
            if (shrunk_gap >= 0) return false;
            if (closing < 0) leave = lesser(leave, shrunk_gap / closing);
            continue;
        }
        if (faces[i].gap > closing) return false;
        touch->time = greater(touch->time, faces[i].gap / closing);
        if (shrunk_gap / closing <= touch->order) continue;
        touch->order = shrunk_gap / closing;
        touch->normal = faces[i].normal;
        touch->gap = faces[i].gap;
    }
    return touch->order < leave;
}

bool solids_overlap(const Solid *one, const Solid *other, double depth) {
    Face faces[MAX_PAIR_FACES];
    return outermost(faces, solid_pair_faces(one, other, depth, faces)).gap < 0;
}

bool solid_enter_faces(const Face *faces, int count, Vec2 move, SweepHit *touch) {
    return find_entry(faces, count, move, touch) && touch->order >= 0;
}

bool solid_sweep(const Solid *solid, Box box, Vec2 move, SweepHit *touch) {
    Face faces[MAX_FACES];
    int count = list_faces(solid, box, faces);
    if (!find_entry(faces, count, move, touch)) return false;
    touch->solid = solid;
    if (touch->order >= 0) return solid->kind != SOLID_ONE_WAY || normal_is_ground(touch->normal);

    Face way_out = outermost(faces, count);
    *touch = (SweepHit){.solid = solid, .order = -1, .normal = way_out.normal, .gap = way_out.gap};
    return solid->kind != SOLID_ONE_WAY && vec_dot(way_out.normal, move) < -ALONG_FACE;
}

bool solid_overlaps(const Solid *solid, Box box) {
    Face faces[MAX_FACES];
    return outermost(faces, list_faces(solid, box, faces)).gap < -SKIN;
}

bool solid_is_crossed(const Solid *solid, Box box, Vec2 move, double *time) {
    Face faces[MAX_FACES];
    SweepHit touch;
    if (!find_entry(faces, list_faces(solid, box, faces), move, &touch)) return false;
    *time = touch.time;
    return touch.order <= 1;
}

double solid_way_out(const Solid *solid, Box box, Vec2 way) {
    Face faces[MAX_FACES];
    double distance = INFINITY;
    for (int i = list_faces(solid, box, faces) - 1; i >= 0; i--) {
        double opening = vec_dot(faces[i].normal, way);
        if (opening > 0) distance = lesser(distance, -faces[i].gap / opening);
    }
    return distance;
}

/* At a tie, a block beats a one-way solid, so that one cannot drop while half on firm ground. */
bool sweep_hit_is_before(const SweepHit *a, const SweepHit *b) {
    if (a->order != b->order) return a->order < b->order;
    if (a->solid->kind != b->solid->kind) return a->solid->kind < b->solid->kind;
    return a->solid->body < b->solid->body;
}
