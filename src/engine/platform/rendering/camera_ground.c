#include "platform/rendering/camera_ground.h"

#include "sim/queries.h"

enum { PROBES = 12 };

double ground_depth_ahead(const World *world, const Body *body, double ahead, double deepest) {
    Vec2 centre = body_centre(body);
    double feet = body->position.y, sum = 0;
    RayHit hit;
    if (world_raycast(world, centre, vec(centre.x + ahead, centre.y), &hit)) ahead *= hit.fraction;
    for (int i = 0; i < PROBES; i++) {
        double x = centre.x + ahead * i / PROBES;
        bool has_ground = world_raycast(world, vec(x, centre.y), vec(x, feet + deepest), &hit);
        sum += has_ground ? greater(0, hit.point.y - feet) : deepest;
    }
    return sum / PROBES;
}
