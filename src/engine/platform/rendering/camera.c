#include "platform/rendering/camera.h"

typedef struct Focus {
    Vec2 point;  /* between the players */
    Vec2 leader; /* the first of them that is alive, who is never out of view */
    double side;
    bool has_player;
} Focus;

static Focus find_players(const Camera *camera, const World *world) {
    Focus focus = {camera->centre, camera->centre};
    Box all = {0};
    int count = 0, sides = 0;
    for (int turn = 0; turn < 2 * MAX_PLAYERS && (turn != MAX_PLAYERS || count == 0); turn++) {
        const Entity *player = world_player(world, turn % MAX_PLAYERS);
        if (camera->only_player && camera->only_player != turn % MAX_PLAYERS + 1) continue;
        /* The dead count only if no one is alive. */
        if (!player || (turn < MAX_PLAYERS && player->body.kind == BODY_NONE)) continue;
        Box feet = {player->body.position, player->body.position};
        if (count == 0) focus.leader = feet.min;
        all = count++ ? box_union(all, feet) : feet;
        sides += player->side;
    }
    if (count) focus = (Focus){box_centre(all), focus.leader, count == 1 ? sides : 0, true};
    return focus;
}

/* The players, with the game's own choice of the point to look at. With no player to follow, the
 * game is not asked: it would be given the camera's own centre, and any offset would add up. */
static Focus find_focus(const Camera *camera, const World *world) {
    Focus focus = find_players(camera, world);
    if (camera->rules->target && focus.has_player)
        focus.point = camera->rules->target(world, focus.point);
    return focus;
}

/* The camera's offset towards the nearest entity whose type has `draws_camera`. */
static Vec2 pull_on(const Camera *camera, const World *world, Vec2 point) {
    Vec2 pull = vec(0, 0);
    double nearest = 1;
    for (int i = 0; i < world->awake_count; i++) {
        const Entity *entity = world->awake[i];
        if (!entity->alive || !entity_type(world, entity)->draws_camera) continue;
        Vec2 way = vec_sub(body_centre(&entity->body), point);
        double screens = greater(fabs(way.x) / camera->size.x, fabs(way.y) / camera->size.y);
        if (screens >= nearest) continue;
        nearest = screens;
        pull = vec_scale(way, camera->rules->pull * lesser((1 - screens) * 5, 1));
    }
    return pull;
}

/* A level that is smaller than the picture is centred. */
static double keep_inside(double centre, double size, double low, double high) {
    return high - low < size ? (low + high) / 2 : clamp(centre, low + size / 2, high - size / 2);
}

static Vec2 keep_in_level(const Camera *camera, const World *world, Vec2 centre) {
    Box level = camera->rules->bounds
                    ? camera->rules->bounds(world, find_players(camera, world).leader)
                    : level_bounds(world->level);
    return vec(keep_inside(centre.x, camera->size.x, level.min.x, level.max.x),
               keep_inside(centre.y, camera->size.y, level.min.y, level.max.y));
}

Camera camera_new(const CameraRules *rules, const World *world, Vec2 size, int only_player) {
    Camera camera = {rules, size, .only_player = only_player};
    Focus focus = find_focus(&camera, world);
    camera.lead = focus.side * rules->lead;
    camera.centre =
        keep_in_level(&camera, world, vec_add(focus.point, vec(camera.lead, -rules->raise)));
    camera.previous_centre = camera.centre;
    return camera;
}

static double approach(double from, double to, double half_life, double dt) {
    if (half_life <= 0) return to;
    return to + (from - to) * maths_exp2(-dt / half_life);
}

void camera_follow(Camera *camera, const World *world) {
    double dt = clock_dt(world_clock(world));
    Focus focus = find_focus(camera, world);
    camera->previous_centre = camera->centre;
    camera->lead =
        approach(camera->lead, focus.side * camera->rules->lead, camera->rules->lead_time, dt);

    Box allowed = box_grow(box_around(focus.leader, vec_scale(camera->size, 0.5)),
                           -camera->rules->edge_margin);
    Vec2 goal = vec_add(focus.point, pull_on(camera, world, focus.point));
    double x = approach(camera->centre.x, goal.x + camera->lead, camera->rules->across_time, dt);
    double y =
        approach(camera->centre.y, goal.y - camera->rules->raise, camera->rules->down_time, dt);
    camera->centre = keep_in_level(
        camera, world,
        vec(clamp(x, allowed.min.x, allowed.max.x), clamp(y, allowed.min.y, allowed.max.y)));
}

Box camera_view(const Camera *camera, double blend) {
    Vec2 centre =
        vec_along(camera->previous_centre, vec_sub(camera->centre, camera->previous_centre), blend);
    return box_around(centre, vec_scale(camera->size, 0.5));
}

Box camera_shift(const Camera *camera, const World *world, Box view, Vec2 by) {
    if (vec_is_zero(by)) return view;
    return box_around(keep_in_level(camera, world, vec_add(box_centre(view), by)),
                      vec_scale(camera->size, 0.5));
}
