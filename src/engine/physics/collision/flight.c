#include "physics/collision/flight.h"

const Field FLIGHT_FIELDS[] = {
    {FIELD(Flight, origin)},
    {FIELD(Flight, velocity)},
    {FIELD(Flight, acceleration)},
    {0},
};

/* All in pixels. */
static const double MOST_BULGE = 8; /* of a piece of an arc, from its chord */
static const double ROUNDING = 1e-6;
static const double LEAST_STEP = 1.0 / 64;

/* The first time, from `time` on, at which gap + speed t + pull t^2 / 2 is not above 0. */
static double next_inside(double gap, double speed, double pull, double time) {
    if (pull == 0) {
        if (speed == 0) return gap <= 0 ? time : INFINITY;
        double crossing = -gap / speed;
        return speed < 0 ? greater(time, crossing) : time <= crossing ? time : INFINITY;
    }
    double discriminant = speed * speed - 2 * pull * gap;
    if (discriminant <= 0) return pull < 0 ? time : INFINITY;
    /* The form of the roots that loses no digits when the pull is slight. */
    double sum = -(speed + copysign(sqrt(discriminant), speed));
    double early = lesser(sum / pull, 2 * gap / sum), late = greater(sum / pull, 2 * gap / sum);
    if (pull < 0) return time <= early ? time : greater(time, late);
    return time <= late ? greater(time, early) : INFINITY;
}

/* It is in the solid when it is inside every face at once. Each face that it is outside moves the
 * time on to when it gets in, until none does. */
double flight_meets_solid(const Flight *flight, double half, const Solid *solid, double span) {
    Face faces[MAX_FACES];
    int count = solid_faces(solid, box_around(flight->origin, vec(half, half)), faces);
    double time = 0;
    for (int i = 0, agreed = 0; agreed < count; i = i + 1 < count ? i + 1 : 0) {
        double next = next_inside(faces[i].gap, vec_dot(faces[i].normal, flight->velocity),
                                  vec_dot(faces[i].normal, flight->acceleration), time);
        if (next > span) return INFINITY;
        agreed = next == time ? agreed + 1 : 1;
        time = next;
    }
    return time;
}

/* A time in which it goes no further than about `distance`. */
static double time_to_cover(const Flight *flight, double time, double distance) {
    double speed = vec_length(flight_velocity(flight, time));
    if (vec_is_zero(flight->acceleration)) return distance / speed;
    return 2 * distance /
           (speed + sqrt(speed * speed + 2 * vec_length(flight->acceleration) * distance));
}

/* The part of a flight from some time on, and the solids that it is tested against. */
typedef struct Piece {
    const Flight *flight;
    const Solid *solids;
    double half, from, span;
} Piece;

/* This and the next are GridHitTests. Their times count from the start of the piece. */
static double arc_meets(const void *context, int index, double entry) {
    const Piece *piece = context;
    const Solid *solid = &piece->solids[index];
    if (solid->kind != SOLID_BLOCK) return INFINITY;
    return flight_meets_solid(piece->flight, piece->half, solid, piece->span) - piece->from;
}

static double line_meets(const void *context, int index, double entry) {
    const Piece *piece = context;
    const Solid *solid = &piece->solids[index];
    return solid->kind == SOLID_BLOCK && solid->corner_count == 0 ? entry
                                                                  : arc_meets(piece, index, entry);
}

/* A piece of an arc keeps close to its chord, so a ray that is thicker by that much finds all that
 * it may hit. Far outside the level the pieces can be longer. */
static double arc_meets_level(Piece piece, const Geometry *geometry) {
    const Flight *flight = piece.flight;
    double pull = vec_length(flight->acceleration), first = INFINITY;
    do {
        Vec2 start = flight_position(flight, piece.from);
        double bulge = MOST_BULGE + box_distance(geometry->grid.bounds, start);
        double longest = sqrt(8 * bulge / pull), time = lesser(longest, piece.span - piece.from);
        Ray chord = ray_new(start, flight_velocity(flight, piece.from + time / 2),
                            piece.half + pull * time * time / 8 + ROUNDING);
        first =
            lesser(first, piece.from + geometry_cast(geometry, &chord, time, arc_meets, &piece));
        piece.from += longest;
    } while (piece.from < lesser(first, piece.span));
    return first;
}

double flight_meets_level(const Flight *flight, double half, const CollisionWorld *scene,
                          double span) {
    const Geometry *geometry = &scene->geometry;
    Piece whole = {flight, geometry->solids.items, half, .span = span};
    if (!vec_is_zero(flight->acceleration)) return arc_meets_level(whole, geometry);
    Ray ray = ray_new(flight->origin, flight->velocity, half);
    return geometry_cast(geometry, &ray, span, line_meets, &whole);
}

/* Solving this exactly would need a quartic, because of the round corners. So it advances in steps,
 * each no longer than the distance that is certainly clear. */
double flight_nears_box(const Flight *flight, double distance, Box box, double span) {
    for (double time = 0; time <= span;) {
        double clear = box_distance(box, flight_position(flight, time)) - distance;
        if (clear <= 0) return time;
        time += time_to_cover(flight, time, greater(clear, LEAST_STEP));
    }
    return box_distance(box, flight_position(flight, span)) <= distance ? span : INFINITY;
}

bool flight_is_clear(const CollisionWorld *scene, Vec2 from, Vec2 to) {
    Flight line = {.origin = from, .velocity = vec_sub(to, from)};
    return flight_meets_level(&line, SKIN, scene, 1) > 1;
}
