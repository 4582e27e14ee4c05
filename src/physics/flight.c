#include "physics/flight.h"

const Field FLIGHT_FIELDS[] = {
    {FIELD(Flight, origin)},
    {FIELD(Flight, velocity)},
    {FIELD(Flight, acceleration)},
    {0},
};

/* All in pixels. */
static const double STRETCH = 128; /* a long flight is searched in pieces, to look only near it */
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

double flight_meets_level(const Flight *flight, double half, Scene *scene, double span) {
    const Geometry *geometry = &scene->geometry;
    double first = INFINITY, from = 0;
    while (from < lesser(first, span)) {
        double outside = box_distance(geometry->grid.bounds, flight_position(flight, from));
        double to = lesser(span, from + time_to_cover(flight, from, STRETCH + outside));
        Box area = box_grow(flight_bounds(flight, from, to), half);
        for (int i = geometry_find(geometry, area, scene->found) - 1; i >= 0; i--) {
            const Solid *solid = &geometry->solids.items[scene->found[i]];
            if (solid->kind == SOLID_BLOCK)
                first = lesser(first, flight_meets_solid(flight, half, solid, span));
        }
        from = to;
    }
    return first;
}

/* Round corners would make this a quartic. So it goes on in steps, each no longer than the way that
 * is certainly clear. */
double flight_nears_box(const Flight *flight, double distance, Box box, double span) {
    for (double time = 0; time <= span;) {
        double clear = box_distance(box, flight_position(flight, time)) - distance;
        if (clear <= 0) return time;
        time += time_to_cover(flight, time, greater(clear, LEAST_STEP));
    }
    return box_distance(box, flight_position(flight, span)) <= distance ? span : INFINITY;
}

bool flight_is_clear(Scene *scene, Vec2 from, Vec2 to) {
    Flight line = {.origin = from, .velocity = vec_sub(to, from)};
    return flight_meets_level(&line, SKIN, scene, 1) > 1;
}
