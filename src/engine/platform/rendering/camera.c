#include "platform/rendering/camera.h"

#include "content/camera_settings.h"
#include "platform/rendering/camera_ground.h"
#include "sim/queries.h"

static const double USUAL_ZONE_TIME = 0.6; /* s */
static const double LOOK_HALF_LIFE = 0.08; /* s */

/* The ground is measured for this many times the camera's lead, which grows with speed. */
static const double GROUND_LEADS = 3;

/* Smoothing trails a steady movement by its speed times this many half-lives: 1 / ln 2. */
static const double LAG_HALF_LIVES = 1.4427;
static const double FALL_LAG_MADE_UP = 0.7;

/* A player who is further out of view than this part of its height has not walked there, but has
 * respawned or the like. The camera then cuts, and does not glide across the level. */
static const double CUT_DISTANCE = 0.5;

typedef struct Focus {
    Vec2 point;         /* between the players */
    Vec2 leader;        /* the first of them that is alive, who is never out of view */
    const Entity *lone; /* the player, if there is just one */
    Vec2 centres[MAX_PLAYERS];
    int count;
} Focus;

static Focus find_players(const Camera *camera, const World *world) {
    Focus focus = {camera->anchor, camera->anchor};
    Box all = {0};
    for (int turn = 0; turn < 2 * MAX_PLAYERS && (turn != MAX_PLAYERS || !focus.count); turn++) {
        const Entity *player = world_player(world, turn % MAX_PLAYERS);
        if (camera->only_player && camera->only_player != turn % MAX_PLAYERS + 1) continue;
        /* The dead count only if no one is alive. */
        if (!player || (turn < MAX_PLAYERS && player->body.kind == BODY_NONE)) continue;
        Box feet = {player->body.position, player->body.position};
        if (focus.count == 0) focus.leader = feet.min;
        all = focus.count ? box_union(all, feet) : feet;
        focus.lone = focus.count ? NULL : player;
        /* One who jumps above the map or falls out of it stays in a zone that reaches its edge. */
        focus.centres[focus.count++] =
            box_nearest(level_bounds(world->level), body_centre(&player->body));
    }
    if (focus.count) focus.point = box_centre(all);
    return focus;
}

/* The players, with the game's own choice of the point to look at. With no player to follow, the
 * game is not asked: it would be given the camera's own centre, and any offset would add up. */
static Focus find_focus(const Camera *camera, const World *world) {
    Focus focus = find_players(camera, world);
    if (camera->rules->target && focus.count)
        focus.point = camera->rules->target(world, focus.point);
    return focus;
}

static double full_lead(const Camera *camera, const Focus *focus) {
    if (!focus->lone) return 0;
    const CameraRules *rules = camera->rules;
    double speed = focus->lone->body.velocity.x;
    return focus->lone->side * rules->lead +
           (speed - clamp(speed, -rules->fast, rules->fast)) * rules->fast_lead;
}

/* ---- Zoom and bounds ---- */

double camera_usual_zoom(const CameraRules *rules, const Level *level) {
    return level_zoom(level, rules->zoom > 0 ? clamp(rules->zoom, LEAST_ZOOM, MOST_ZOOM) : 1);
}

int camera_detail(const CameraRules *rules, const Level *level) {
    return camera_zones_detail(level, camera_usual_zoom(rules, level));
}

static Framing find_framing(const Camera *camera, const World *world, const Focus *focus) {
    if (!focus->count) return camera->framing;
    return camera_zones_frame(world->level, focus->centres, focus->count,
                              camera_usual_zoom(camera->rules, world->level));
}

static Vec2 view_size(const Camera *camera, double zoom) {
    return vec_scale(camera->size, 1 / zoom);
}

/* The zoom at which the view's size is `part` of the way from one zoom's to another's. Its edges
 * then move as evenly as its centre, and so cannot swing out of the level. */
static double zoom_between(double from, double to, double part) {
    return from == to || part == 1 ? to : 1 / ((1 - part) / from + part / to);
}

/* An area that is smaller than the view is centred. */
static double keep_between(double centre, double size, double low, double high) {
    return high - low < size ? (low + high) / 2 : clamp(centre, low + size / 2, high - size / 2);
}

static Vec2 keep_inside(Box area, Vec2 centre, Vec2 size) {
    return vec(keep_between(centre.x, size.x, area.min.x, area.max.x),
               keep_between(centre.y, size.y, area.min.y, area.max.y));
}

static Box outer_bounds(const Camera *camera, const World *world) {
    return camera->rules->bounds ? camera->rules->bounds(world, find_players(camera, world).leader)
                                 : level_bounds(world->level);
}

static Vec2 keep_in_frame(const Camera *camera, const World *world, Vec2 centre) {
    Vec2 size = view_size(camera, camera->framing.zoom);
    if (camera->framing.is_confined) centre = keep_inside(camera->framing.area, centre, size);
    return keep_inside(outer_bounds(camera, world), centre, size);
}

/* ---- Following ---- */

/* The camera's offset towards the nearest entity whose type has `draws_camera`. */
static Vec2 pull_on(const Camera *camera, const World *world, Vec2 point) {
    Vec2 pull = vec(0, 0), size = view_size(camera, camera->framing.zoom);
    double nearest = 1;
    for (int i = 0; i < world->awake_count; i++) {
        const Entity *entity = world->awake[i];
        if (!entity->alive || !entity_type(world, entity)->draws_camera) continue;
        Vec2 way = vec_sub(body_centre(&entity->body), point);
        double screens = greater(fabs(way.x) / size.x, fabs(way.y) / size.y);
        if (screens >= nearest) continue;
        nearest = screens;
        pull = vec_scale(way, camera->rules->pull * lesser((1 - screens) * 5, 1));
    }
    return pull;
}

/* How far down to look for the ground ahead. Players who share a screen may each be heading
 * anywhere, so they get half of the most. */
static double ground_look(const Camera *camera, const World *world, const Focus *focus) {
    double most = camera->rules->ground, zoom = camera->framing.zoom;
    if (most <= 0 || !focus->lone) return most / 2;
    if (player_is_dead(focus->lone)) return camera->ground;
    double ahead = clamp(camera->lead * GROUND_LEADS, -camera->size.x / 2, camera->size.x / 2);
    return ground_depth_ahead(world, &focus->lone->body, ahead / zoom, most / zoom) * zoom;
}

/* Where the anchor would come to rest, for a focus at `point`. */
static Vec2 goal_for(const Camera *camera, Vec2 point) {
    /* In a fall both looks are at the same ground, so they do not add up. */
    double down = camera->look.fall_ticks && camera->drop > 0
                      ? greater(camera->drop, camera->ground)
                      : camera->drop + camera->ground;
    return vec_along(point, vec(camera->lead, down - camera->rules->raise),
                     1 / camera->framing.zoom);
}

/* The nearest place to `goal` for the anchor that keeps the leader off the picture's edge. */
static Vec2 keep_leader_in_view(const Camera *camera, const Focus *focus, Vec2 goal) {
    double zoom = camera->framing.zoom;
    Box allowed = box_grow(box_around(focus->leader, vec_scale(view_size(camera, zoom), 0.5)),
                           -camera->rules->edge_margin / zoom);
    return box_nearest(allowed, goal);
}

Camera camera_new(const CameraRules *rules, const World *world, Vec2 size, int only_player) {
    Camera camera = {rules, size, .only_player = only_player,
                     .framing.zoom = camera_usual_zoom(rules, world->level)};
    Focus focus = find_focus(&camera, world);
    camera.has_seen_player = focus.count > 0;
    camera.framing = find_framing(&camera, world, &focus);
    camera.lead = full_lead(&camera, &focus);
    camera.ground = ground_look(&camera, world, &focus);
    camera.anchor = keep_in_frame(
        &camera, world, keep_leader_in_view(&camera, &focus, goal_for(&camera, focus.point)));
    camera.previous_centre = camera.centre = camera.anchor;
    camera.previous_zoom = camera.zoom = camera.framing.zoom;
    return camera;
}

static double approach(double from, double to, double half_life, double dt) {
    if (half_life <= 0) return to;
    return to + (from - to) * maths_exp2(-dt / half_life);
}

/* Looks no lower than the ground on which a falling player will land, or the view would bounce back
 * up from there. Returns the lowest y for the anchor. */
static double limit_fall(Camera *camera, const World *world, const Focus *focus) {
    double zoom = camera->framing.zoom;
    Vec2 feet = focus->leader,
         end = vec_along(feet, vec(0, camera->rules->fall.distance), 1 / zoom);
    RayHit ground;
    if (!world_raycast(world, feet, end, &ground)) return INFINITY;
    camera->drop = lesser(camera->drop, (ground.point.y - feet.y) * zoom);
    return greater(camera->anchor.y,
                   focus->point.y + ground.point.y - feet.y - camera->rules->raise / zoom);
}

/* Smoothing trails a goal that keeps moving, so the camera aims past it by that much: on a slope or
 * a lift, and in a fall with no ground in sight. There it makes up only part, to land softly. */
static double lag_to_make_up(const Camera *camera, const Body *body, double dt) {
    double lag = body->moved.y / dt * camera->rules->down_time * LAG_HALF_LIVES;
    if (body->contacts.grounded) return lag;
    double unseen = camera->ground / camera->rules->ground;
    return greater(0, lag) * clamp((unseen - 0.8) / 0.2, 0, 1) * FALL_LAG_MADE_UP;
}

/* The anchor after one tick of smoothing towards `goal`. */
static Vec2 smooth(Camera *camera, const World *world, const Focus *focus, Vec2 goal) {
    const CameraRules *rules = camera->rules;
    double dt = clock_dt(world_clock(world)), lowest = INFINITY;
    Vec2 from = camera->anchor;
    if (focus->lone && look_is_falling(&camera->look, rules, world_clock(world))) {
        /* Smoothing trails a fast fall by more than the look leads it, so the fall is passed on
         * whole, easing in with the look. */
        from.y += focus->lone->body.moved.y * clamp(camera->drop / rules->fall.distance, 0, 1);
        lowest = limit_fall(camera, world, focus);
    } else if (rules->ground > 0 && focus->lone) {
        goal.y += lag_to_make_up(camera, &focus->lone->body, dt);
    }
    return vec(approach(from.x, goal.x, rules->across_time, dt),
               lesser(approach(from.y, goal.y, rules->down_time, dt), lowest));
}

static void move_anchor(Camera *camera, const World *world, const Focus *focus, bool cuts) {
    Vec2 goal = goal_for(camera, vec_add(focus->point, pull_on(camera, world, focus->point)));
    if (!cuts) goal = smooth(camera, world, focus, goal);
    camera->anchor = keep_in_frame(camera, world, keep_leader_in_view(camera, focus, goal));
}

static void start_glide(Camera *camera, const Focus *focus) {
    Box view = camera_view(camera, 1);
    bool is_near = camera->has_seen_player &&
                   box_distance(view, focus->leader) <= CUT_DISTANCE * box_size(view).y;
    camera->glide = (Glide){vec_sub(camera->centre, camera->anchor), camera->zoom, is_near};
    if (is_near) return;
    camera->previous_centre = camera->anchor;
    camera->previous_zoom = camera->framing.zoom;
}

static void advance_glide(Camera *camera, const World *world) {
    Glide *glide = &camera->glide;
    double time = camera->rules->zone_time > 0 ? camera->rules->zone_time : USUAL_ZONE_TIME;
    glide->left = greater(0, glide->left - clock_dt(world_clock(world)) / time);
    camera->centre = camera->anchor;
    camera->zoom = camera->framing.zoom;
    if (glide->left == 0) return;
    double eased = glide->left * glide->left * (3 - 2 * glide->left); /* smoothstep */
    camera->zoom = zoom_between(camera->framing.zoom, glide->zoom, eased);
    camera->centre =
        keep_inside(outer_bounds(camera, world), vec_along(camera->anchor, glide->offset, eased),
                    view_size(camera, camera->zoom));
}

void camera_follow(Camera *camera, const World *world) {
    const CameraRules *rules = camera->rules;
    double dt = clock_dt(world_clock(world));
    Focus focus = find_focus(camera, world);
    camera->previous_centre = camera->centre;
    camera->previous_zoom = camera->zoom;
    camera->lead = approach(camera->lead, full_lead(camera, &focus), rules->lead_time, dt);
    camera->drop = approach(camera->drop, look_follow(&camera->look, rules, world, focus.lone),
                            LOOK_HALF_LIFE, dt);

    Framing framing = find_framing(camera, world, &focus);
    bool is_reframed = !framing_is_same(framing, camera->framing);
    camera->framing = framing;
    camera->ground = ground_look(camera, world, &focus);
    move_anchor(camera, world, &focus, is_reframed);
    if (is_reframed) start_glide(camera, &focus);
    advance_glide(camera, world);
    camera->has_seen_player |= focus.count > 0;
}

/* ---- Frames ---- */

double camera_zoom(const Camera *camera, double blend) {
    return zoom_between(camera->previous_zoom, camera->zoom, blend);
}

Box camera_view(const Camera *camera, double blend) {
    Vec2 centre =
        vec_along(camera->previous_centre, vec_sub(camera->centre, camera->previous_centre), blend);
    return box_around(centre, vec_scale(view_size(camera, camera_zoom(camera, blend)), 0.5));
}

Box camera_shift(const Camera *camera, const World *world, Box view, Vec2 by) {
    if (vec_is_zero(by)) return view;
    Vec2 size = box_size(view), centre = vec_add(box_centre(view), by);
    /* During a glide the view is not yet inside its zone, and must not be pushed there. */
    if (camera->framing.is_confined)
        centre = keep_inside(box_union(camera->framing.area, view), centre, size);
    return box_around(keep_inside(outer_bounds(camera, world), centre, size), vec_scale(size, 0.5));
}
