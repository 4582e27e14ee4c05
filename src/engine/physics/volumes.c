#include "physics/volumes.h"

/* In px/s^2: how quickly wind brings a mass of 1 up to its own speed. */
static const double WIND_ACCELERATION = 2400;

static const double DENSITY_AREA = 16 * 16; /* px^2; see Surface.density */
/* Buoyancy is at most this many times a body's weight. Any stiffer, and a light plank would be
 * thrown out of the water at a low tick rate. */
static const double MOST_BUOYANCY = 6;
/* A real cube that is half under water floats on its edge, where nobody could stand on it. So a
 * floating box is turned flat by a spring, of this stiffness (1/s^2) and damping (1/s). */
static const double RIGHTING = 900, RIGHTING_DAMPING = 40;

static double overlap_area(Box a, Box b) {
    return greater(0, lesser(a.max.x, b.max.x) - greater(a.min.x, b.min.x)) *
           greater(0, lesser(a.max.y, b.max.y) - greater(a.min.y, b.min.y));
}

/* Winds that overlap add up. */
static Vec2 wind_at(const Geometry *geometry, Vec2 point) {
    Vec2 wind = vec(0, 0);
    for (int i = geometry_find_volumes(geometry, point_box(point)) - 1; i >= 0; i--) {
        const Solid *volume = &geometry->volumes.items[geometry->found_volumes[i]];
        const Surface *surface = geometry_surface(geometry, volume->surface);
        /* A point on the border of two is in only one of them. */
        if (surface->type->kind == SURFACE_AIR && solid_overlaps(volume, point_box(point)) &&
            point.x >= volume->bounds.min.x && point.x < volume->bounds.max.x &&
            point.y >= volume->bounds.min.y && point.y < volume->bounds.max.y)
            wind = vec_add(wind, surface->flow);
    }
    return wind;
}

/* ---- Loose bodies ---- */

/* How far a box is turned from lying on its longest side. */
static double tilt_of(const Body *body) {
    if (body->size.x == body->size.y) return remainder(body->angle, PI / 2);
    return remainder(body->angle - (body->size.y > body->size.x ? PI / 2 : 0), PI);
}

/* The liquids that a body is in, each weighted by the share of the body that it covers. */
typedef struct Immersion {
    double share, density, drag;
    Vec2 flow;
} Immersion;

static void float_in(Body *body, Immersion in, bool is_held, PhysicsStep step) {
    double dt = step.dt, area = body->size.x * body->size.y;
    if (body->outline.is_round) area *= PI / 4;
    double lift = lesser(in.density * area / DENSITY_AREA / body->mass, MOST_BUOYANCY * in.share);
    Vec2 flow = vec_scale(in.flow, 1 / in.share);
    body->velocity = vec_along(flow, vec_sub(body->velocity, flow), 1 / (1 + in.drag * dt));
    body->velocity.y -= lift * step.gravity * dt;
    if (body->outline.is_round || body->outline.count || is_held) {
        body->spin /= 1 + in.drag * dt;
        return;
    }
    body->spin = (body->spin - RIGHTING * tilt_of(body) * dt) /
                 (1 + RIGHTING_DAMPING * dt + RIGHTING * dt * dt);
}

/* What wind adds to a speed along one axis. It never slows what is going faster than itself. */
static double gain_from(double flow, double speed, double most) {
    return sign_of(flow) * clamp((flow - speed) * sign_of(flow), 0, most);
}

/* The solver adds gravity afterwards, so an updraft makes up for that in advance. */
static void blow(Body *body, Vec2 flow, PhysicsStep step) {
    double most = WIND_ACCELERATION * step.dt / body->mass;
    body->velocity.x += gain_from(flow.x, body->velocity.x, most);
    body->velocity.y += gain_from(flow.y, body->velocity.y + step.gravity * step.dt, most);
}

static bool is_jointed(const Constraints *links, int id) {
    for (int i = 0; i < links->joint_count; i++)
        if (links->joints[i].body == id || links->joints[i].other == id) return true;
    return false;
}

static void push_loose(Physics *physics, const Obstacle *loose, PhysicsStep step) {
    const CollisionWorld *scene = &physics->scene;
    const Geometry *geometry = &scene->geometry;
    Body *body = loose->body;
    Box bounds = loose->solid.bounds;
    Immersion in = {0};
    Vec2 wind = wind_at(geometry, body_centre(body));
    for (int i = geometry_find_volumes(geometry, bounds) - 1; i >= 0; i--) {
        const Solid *volume = &geometry->volumes.items[geometry->found_volumes[i]];
        const Surface *surface = geometry_surface(geometry, volume->surface);

        if (surface->type->kind != SURFACE_LIQUID || !solid_overlaps(volume, bounds)) continue;
        double share = lesser(1 - in.share,
                              overlap_area(bounds, volume->bounds) / overlap_area(bounds, bounds));
        in = (Immersion){in.share + share, in.density + share * surface->density,
                         in.drag + share * surface->drag, vec_along(in.flow, surface->flow, share)};
    }
    if (in.share > 0) float_in(body, in, is_jointed(&physics->links, body->id), step);
    if (!vec_is_zero(wind)) blow(body, wind, step);
}

void volumes_push_loose(Physics *physics, PhysicsStep step) {
    const CollisionWorld *scene = &physics->scene;
    for (int i = 0; i < scene->obstacle_count; i++)
        if (scene->obstacles[i].solid.loose && !scene->obstacles[i].body->posed)
            push_loose(physics, &scene->obstacles[i], step);
}

/* ---- Characters ---- */

/* An updraft takes the place of gravity. The change is reported as a shove, so that the character
 * keeps its speed when it comes out at the top. */
static void lift(Body *body, double flow, double dt) {
    double rise = greater(flow, body->velocity.y - WIND_ACCELERATION * dt);
    if (rise >= body->drive.y) return;
    body->contacts.shove.y += rise - body->drive.y;
    body->drive.y = rise;
}

void volumes_carry_character(const CollisionWorld *scene, Body *body, double dt) {
    Box centre = point_box(body_centre(body));
    const Surface *liquid = geometry_volume(&scene->geometry, centre, SURFACE_LIQUID, NULL);
    Vec2 wind = wind_at(&scene->geometry, body_centre(body));
    if (liquid) {
        body->drive.x = body->drive.x * liquid->pace + liquid->flow.x;
        if (body->drive.y > 0) body->drive.y *= liquid->pace;
    }
    body->drive.x += wind.x;
    if (wind.y < 0) lift(body, wind.y, dt);
    else if (!body->contacts.grounded) body->drive.y += wind.y;
}
