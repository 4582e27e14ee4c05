#include "platform/camera.h"

/* In pixels: how far ahead of the players it looks, and how far above their feet. */
static const double LEAD = 28, RAISE = 28;

/* In seconds: the time in which half the distance is made up. Height is followed more lazily, so
 * that the picture does not bob with every jump. */
static const double ACROSS_TIME = 0.07, DOWN_TIME = 0.16, LEAD_TIME = 0.4;

/* However fast they go, the players stay this far from the edge of the picture. */
static const double EDGE_MARGIN = 48;

typedef struct Focus {
    Vec2 point;
    double side;
} Focus;

static Focus find_focus(const Camera *camera, const World *world) {
    Focus sum = {0};
    int count = 0;
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        const Entity *player = world_player(world, slot);
        if (!player) continue;
        sum = (Focus){vec_add(sum.point, player->body.position), sum.side + player->side};
        count++;
    }
    if (count == 0) return (Focus){camera->centre, 0};
    return (Focus){vec_scale(sum.point, 1.0 / count), sum.side / count};
}

/* A level that is smaller than the picture is centred. */
static double keep_inside(double centre, double size, double low, double high) {
    return high - low < size ? (low + high) / 2 : clamp(centre, low + size / 2, high - size / 2);
}

static Vec2 keep_in_level(const Camera *camera, const World *world, Vec2 centre) {
    Box level = level_bounds(world->level);
    return vec(keep_inside(centre.x, camera->size.x, level.min.x, level.max.x),
               keep_inside(centre.y, camera->size.y, level.min.y, level.max.y));
}

Camera camera_new(const World *world, Vec2 size) {
    Camera camera = {.size = size};
    Focus focus = find_focus(&camera, world);
    camera.lead = focus.side * LEAD;
    camera.centre = keep_in_level(&camera, world, vec_add(focus.point, vec(camera.lead, -RAISE)));
    camera.previous_centre = camera.centre;
    return camera;
}

static double approach(double from, double to, double half_life, double dt) {
    return to + (from - to) * maths_exp2(-dt / half_life);
}

void camera_follow(Camera *camera, const World *world) {
    double dt = clock_dt(world_clock(world));
    Focus focus = find_focus(camera, world);
    camera->previous_centre = camera->centre;
    camera->lead = approach(camera->lead, focus.side * LEAD, LEAD_TIME, dt);

    Box allowed = box_grow(box_around(focus.point, vec_scale(camera->size, 0.5)), -EDGE_MARGIN);
    double x = approach(camera->centre.x, focus.point.x + camera->lead, ACROSS_TIME, dt);
    double y = approach(camera->centre.y, focus.point.y - RAISE, DOWN_TIME, dt);
    camera->centre = keep_in_level(
        camera, world,
        vec(clamp(x, allowed.min.x, allowed.max.x), clamp(y, allowed.min.y, allowed.max.y)));
}

Box camera_view(const Camera *camera, double blend) {
    Vec2 centre =
        vec_along(camera->previous_centre, vec_sub(camera->centre, camera->previous_centre), blend);
    return box_around(centre, vec_scale(camera->size, 0.5));
}
