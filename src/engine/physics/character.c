#include "physics/character.h"

#include "physics/collision/slide.h"
#include "physics/rolling.h"

/* All in pixels. */
static const double DROP_DEPTH = 1.0 / 16; /* far enough into a one-way floor to be through it */
static const double SQUEEZE_ESCAPE = 3;    /* caught by less than this, one slips out unhurt */

static const double UPRIGHT_COSINE = 0.97;
static const double TUMBLING_SPIN = 8; /* radians/s */

/* How far the ground under the feet has just moved. Its turning only raises or lowers them: carried
 * sideways by that too, a character would be flung off every crate that tumbles. One that tumbles
 * fast gives no foothold at all. */
static Vec2 ground_shift(const Body *ground, Vec2 feet) {
    if (ground->turned == 0 || ground->outline.is_round) return ground->moved;
    Vec2 arm = vec_sub(feet, vec_sub(body_centre(ground), ground->moved));
    return vec(fabs(ground->spin) < TUMBLING_SPIN ? ground->moved.x : 0,
               ground->moved.y + vec_rotate(arm, vec_rotation(ground->turned)).y - arm.y);
}

static void be_moved_by(CollisionWorld *scene, Body *body, int mover, Vec2 move) {
    Slide slide = {.scene = scene, .body = body, .forgives = true};
    slide_look_ahead(&slide, move);
    for (int i = 0; i < scene->near_count; i++)
        if (scene->near[i]->body == mover) slide.ignore.solid = scene->near[i];
    slide_move(&slide, move);
}

/* Seen from the platform, the character moved the other way. What is left of that move after they
 * touch is how far it must give way. */
static Vec2 push_from(const Obstacle *platform, const Body *body) {
    Vec2 moved = platform->body->moved;
    SweepHit touch;
    if (vec_is_zero(moved) || !solid_sweep(&platform->solid, box_shift(body_box(body), moved),
                                           vec_scale(moved, -1), &touch))
        return vec(0, 0);
    double depth = vec_dot(moved, touch.normal) * (1 - touch.time);
    if (normal_is_ground(touch.normal)) return vec(0, depth / touch.normal.y);
    return vec_scale(touch.normal, depth);
}

/* Reduces a character's own move by a platform's push in the same direction, so that the two do not
 * add up. */
static double less_push(double own, double push) {
    return own * push > 0 ? own - sign_of(own) * lesser(fabs(own), fabs(push)) : own;
}

static Vec2 give_way(CollisionWorld *scene, Body *body, int carrier, Vec2 own, int *found) {
    int count = grid_find(&scene->obstacle_grid, box_grow(body_box(body), 1), found);
    for (int i = 0; i < count; i++) {
        const Obstacle *platform = &scene->obstacles[found[i]];
        if (platform->solid.loose || platform->body->id == carrier) continue;
        Vec2 push = push_from(platform, body);
        if (vec_is_zero(push)) continue;
        be_moved_by(scene, body, platform->body->id, push);
        own = vec(less_push(own.x, push.x), less_push(own.y, push.y));
    }
    return own;
}

static void keep_to_ground(Slide *slide, Vec2 from, double stride) {
    SweepHit ground;
    if (slide_find_ground_ahead(slide, from, stride, &ground)) slide_stand_on(slide, &ground);
    else slide_leave_ground(slide->body);
}

/* Walks along the ground. Returns the distance that is left if the ground ends. */
static double walk(Slide *slide, double distance) {
    Body *body = slide->body;
    slide->walks = true;
    do {
        Vec2 from = body->position, stride = vec(clamp(distance, -STRIDE, STRIDE), 0);
        distance -= stride.x;
        slide_look_ahead(slide, stride);
        slide_move(slide, stride);
        keep_to_ground(slide, from, stride.x);
        slide_notice_hazards(slide->scene, body, from);
        if (slide->wall || body->position.x == from.x) distance = 0;
    } while (distance != 0 && body->contacts.grounded);
    slide->walks = false;
    return distance;
}

static void fly(Slide *slide, Vec2 move) {
    Body *body = slide->body;
    Vec2 from = body->position;
    slide_leave_ground(body);
    slide_look_ahead(slide, move);
    slide_move(slide, move);
    SweepHit ground;
    if (body->drive.y >= 0 && slide_find_ground(slide, SKIN, &ground))
        slide_stand_on(slide, &ground);
    slide_notice_hazards(slide->scene, body, from);
}

static void drop_through(CollisionWorld *scene, Body *body) {
    Slide slide = {.scene = scene, .body = body, .ignore.one_ways = true};
    slide_look_ahead(&slide, vec(0, DROP_DEPTH));
    slide_move(&slide, vec(0, DROP_DEPTH));
    slide_leave_ground(body);
}

/* A lift can force a crate into a character, who then comes out on top of it if there is room. */
static void climb_out_of_loose(CollisionWorld *scene, Body *body) {
    Box box = body_box(body), core = box_around(box_centre(box), vec_scale(body->size, 0.25));
    for (int i = 0; i < scene->near_count; i++) {
        const Solid *solid = scene->near[i];
        if (!solid->loose || !solid_overlaps(solid, core)) continue;
        be_moved_by(scene, body, solid->body, vec(0, -solid_way_out(solid, box, vec(0, -1))));
        return;
    }
}

static void escape_squeeze(Slide *slide) {
    Body *body = slide->body;
    if (slide->scene->loose_count) climb_out_of_loose(slide->scene, body);
    const Solid *around = collision_overlap(slide->scene, body_box(body));
    if (!around) return;
    /* A character gets inside the level's own solids only by being placed there or by growing, so
     * it may be moved further to get out. */
    double reach = around->body == NO_BODY ? body->size.x + body->size.y : SQUEEZE_ESCAPE;
    body->contacts.crushed = !slide_free(slide, reach);
}

/* A character that stands on two surfaces is on the one under its middle. */
static void find_surface(CollisionWorld *scene, Body *body) {
    SweepHit ground;
    if (scene->geometry.surfaces.count && body->contacts.grounded &&
        body->contacts.ground == NO_BODY &&
        collision_cast_box(scene, box_on_feet(body->position, vec(4 * SKIN, 4 * SKIN)),
                           vec(0, GROUND_GRIP), (CollisionFilter){.loose = true}, &ground))
        body->contacts.surface = ground.solid->surface;
}

/* The speed at which a conveyor belt underfoot carries a character. */
static double belt_speed(const CollisionWorld *scene, const Body *body) {
    const Surface *surface = geometry_surface(&scene->geometry, body->contacts.surface);
    return surface ? surface->flow.x : 0;
}

static void go_own_way(CollisionWorld *scene, Body *body, Vec2 move, double dt) {
    Slide slide = {
        .scene = scene, .body = body, .forgives = true, .ignore.one_ways = body->ignores_one_ways};
    body->contacts.wall_normal = body->rolling.gravity ? body->contacts.wall_normal : vec(0, 0);
    if (body->rolling.gravity) {
        rolling_move(&slide, dt);
    } else if (body->contacts.grounded && body->drive.y >= 0 && !body->ignores_one_ways) {
        double left = walk(&slide, move.x);
        if (left != 0) fly(&slide, vec(left, 0));
    } else {
        fly(&slide, move);
    }
    body->contacts.wall = slide.wall;
    body->contacts.ceiling = slide.ceiling;
    escape_squeeze(&slide);
}

void character_move(CollisionWorld *scene, Body *body, double dt, int *scratch) {
    Contacts *contacts = &body->contacts;
    Vec2 start = body->position, own = vec_scale(body->drive, dt);
    bool was_grounded = contacts->grounded;
    contacts->hazard = contacts->crushed = false;

    bool drops = body->drops && contacts->on_one_way;
    const Body *carrier = body->drive.y >= 0 ? collision_find_body(scene, contacts->ground) : NULL;
    if (body->holds) carrier = collision_find_body(scene, body->holds);
    if (contacts->surface && body->drive.y >= 0) own.x += belt_speed(scene, body) * dt;
    if (carrier) be_moved_by(scene, body, carrier->id, ground_shift(carrier, start));
    if (scene->obstacle_count)
        own = give_way(scene, body, carrier ? carrier->id : NO_BODY, own, scratch);
    if (drops) drop_through(scene, body);
    go_own_way(scene, body, own, dt);
    find_surface(scene, body);

    const Body *ground = collision_find_body(scene, contacts->ground);
    if (contacts->grounded)
        contacts->ground_velocity = ground ? vec_scale(ground_shift(ground, body->position), 1 / dt)
                                           : vec(belt_speed(scene, body), 0);
    if (!body->rolling.gravity)
        contacts->landing_speed = contacts->grounded && !was_grounded ? body->drive.y : 0;
    body->moved = vec_sub(body->position, start);
    body->velocity = vec_scale(body->moved, 1 / dt);
}

void character_settle(CollisionWorld *scene, Body *body) {
    Slide slide = {.scene = scene, .body = body};
    body->contacts = (Contacts){.ground = NO_BODY};
    body->velocity = body->moved = vec(0, 0);
    body->resistance = body->sinking = 0;
    double height = body->size.y;
    if (body->least_height > 0) body->size.y = lesser(height, body->least_height);
    slide_free(&slide, body->size.x + height);
    SweepHit ground;
    if (slide_find_ground(&slide, GROUND_GRIP, &ground)) slide_stand_on(&slide, &ground);
    find_surface(scene, body);
    body->contacts.ground_velocity.x = belt_speed(scene, body);
    body->size.y = height;
}

bool character_has_ground_ahead(CollisionWorld *scene, const Body *body, double distance) {
    /* On a slope only one corner of the box is on the ground, and the other may be well above. */
    double depth = (body->size.x + fabs(distance)) * STEEPEST_GROUND_SLOPE + GROUND_GRIP;
    double x = body->position.x + sign_of(distance) * body->size.x / 2 + distance;
    Box plumb_line = {{x - GROUND_GRIP, body->position.y - body->size.y / 2},
                      {x + GROUND_GRIP, body->position.y + depth}};
    Box step = plumb_line;
    step.max.y = body->position.y + body->ledge_reach + GROUND_GRIP;
    bool has_ground = false;
    collision_query(scene, plumb_line);
    for (int i = 0; i < scene->near_count; i++) {
        const Solid *solid = scene->near[i];
        bool is_sloped = solid->corner_count || body->contacts.ground_normal.x != 0;
        if (!solid_overlaps(solid, is_sloped ? plumb_line : step)) continue;
        if (solid->kind == SOLID_HAZARD) return false;
        has_ground = true;
    }
    return has_ground;
}

bool character_meets_rising_ground(CollisionWorld *scene, const Body *body, Vec2 move, int ticks) {
    for (int i = 0; i < scene->obstacle_count; i++) {
        const Obstacle *obstacle = &scene->obstacles[i];
        Vec2 moved = obstacle->body->moved;
        SweepHit touch;
        if (moved.y < 0 &&
            solid_sweep(&obstacle->solid, body_box(body), vec_along(move, moved, -ticks), &touch) &&
            normal_is_ground(touch.normal))
            return true;
    }
    return false;
}

/* Whether the map's side is as near as this wall, which then lies outside the map, unseen. */
static bool is_outside_map(const CollisionWorld *scene, Box box, Vec2 move, const SweepHit *wall) {
    for (int i = 0; i < scene->near_count; i++) {
        SweepHit edge;
        if (scene->near[i]->is_edge && solid_sweep(scene->near[i], box, move, &edge) &&
            edge.gap <= wall->gap + SKIN)
            return true;
    }
    return false;
}

int character_wall_beside(CollisionWorld *scene, const Body *body, int first_side, double reach) {
    const CollisionFilter ignore = {.loose = true, .edges = true};
    collision_query(scene, box_grow(body_box(body), reach));
    for (int tries = 0, side = first_side; tries < 2; tries++, side = -side) {
        SweepHit touch;
        if (collision_sweep(scene, body_box(body), vec(side * reach, 0), ignore, &touch) &&
            fabs(touch.normal.x) > UPRIGHT_COSINE &&
            !is_outside_map(scene, body_box(body), vec(side * reach, 0), &touch))
            return side;
    }
    return 0;
}
