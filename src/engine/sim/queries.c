#include "sim/queries.h"

/* In pixels. A ray is cast in pieces of this length, so that a long slanted one looks only at the
 * solids near it, and not at all of those in its bounding box. */
static const double RAY_PIECE = 128;

/* A ray is a very small box, wide enough not to slip between two tiles. The box stands on the
 * point, so that a ray from a character's feet starts above the floor and not inside it. */
static Box ray_box(Vec2 point) { return box_on_feet(point, vec(4 * SKIN, 4 * SKIN)); }

bool world_raycast(const World *world, Vec2 from, Vec2 to, RayHit *hit) {
    CollisionWorld scene = world->physics.scene; /* a query writes to it */
    Vec2 way = vec_sub(to, from);
    int pieces = (int)ceil(lesser(vec_length(way), 4.0 * MAX_COORDINATE) / RAY_PIECE);
    for (int i = 0; i < pieces; i++) {
        SweepHit first;
        if (!collision_cast_box(&scene, ray_box(vec_along(from, way, (double)i / pieces)),
                                vec_scale(way, 1.0 / pieces), (CollisionFilter){.edges = true},
                                &first))
            continue;
        double fraction = (i + first.time) / pieces;
        int body = first.solid->body;
        *hit = (RayHit){vec_along(from, way, fraction), first.normal, fraction,
                        body == NO_BODY ? NULL : &world->entities[body]};
        return true;
    }
    return false;
}

static bool is_wanted(const World *world, const Entity *entity, const EntityType *type) {
    bool is_dead_player = entity->handle.index < MAX_PLAYERS && player_is_dead(entity);
    return entity->alive && !entity->doomed && !is_dead_player &&
           (!type || entity_type(world, entity) == type);
}

bool world_raycast_entities(const World *world, Vec2 from, Vec2 to, const EntityType *type,
                            const Entity *ignored, RayHit *hit) {
    Vec2 way = vec_sub(to, from);
    RayHit nearest = {.fraction = INFINITY};
    for (int i = 0; i < world->awake_count; i++) {
        Entity *entity = world->awake[i];
        if (entity == ignored || !is_wanted(world, entity, type)) continue;
        Corner corners[MAX_BODY_CORNERS];
        Solid solid = outline_solid(&entity->body.outline, body_box(&entity->body),
                                    entity->body.angle, corners);
        SweepHit sweep = {0};
        if ((solid_overlaps(&solid, ray_box(from)) ||
             solid_sweep(&solid, ray_box(from), way, &sweep)) &&
            sweep.time < nearest.fraction)
            nearest = (RayHit){vec_along(from, way, sweep.time), sweep.normal, sweep.time, entity};
    }
    if (nearest.entity) *hit = nearest;
    return nearest.entity != NULL;
}

static bool overlaps(const Body *body, Box box) {
    /* However it is turned, a body stays this near its box. Most are ruled out by that alone. */
    double reach = (body->size.x + body->size.y) / 2;
    if (!box_meets(box_grow(body_box(body), reach), box)) return false;
    Corner corners[MAX_BODY_CORNERS];
    Solid solid = outline_solid(&body->outline, body_box(body), body->angle, corners);
    return box_meets(solid.bounds, box) && solid_overlaps(&solid, box);
}

Entity *world_query_next(const World *world, Query *query) {
    while (query->next < world->awake_count) {
        Entity *entity = world->awake[query->next++];
        if (overlaps(&entity->body, query->box) && is_wanted(world, entity, query->type))
            return entity;
    }
    return NULL;
}

Entity *world_query_next_as_seen(World *world, const Entity *player, Query *query) {
    SeenPoses real;
    seen_poses_apply(world, player->handle.index, &real);
    Entity *entity = world_query_next(world, query);
    seen_poses_undo(world, player->handle.index, &real);
    return entity;
}

int world_query(const World *world, Box box, const EntityType *type, Entity **found, int capacity) {
    Query query = {box, type};
    int count = 0;
    for (Entity *entity; count < capacity && (entity = world_query_next(world, &query));)
        found[count++] = entity;
    return count;
}

int world_query_as_seen(World *world, const Entity *player, Box box, Entity **found, int capacity) {
    SeenPoses real;
    seen_poses_apply(world, player->handle.index, &real);
    int count = world_query(world, box, NULL, found, capacity);
    seen_poses_undo(world, player->handle.index, &real);
    return count;
}

bool world_box_is_blocked(World *world, Box box) {
    collision_query(&world->physics.scene, box);
    return collision_overlap(&world->physics.scene, box) != NULL;
}

const Surface *world_surface_under(const World *world, const Body *body) {
    return geometry_surface(&world->physics.scene.geometry, body->contacts.surface);
}

const Surface *world_volume(const World *world, Box box, SurfaceKind kind, Box *bounds) {
    return geometry_volume(&world->physics.scene.geometry, box, kind, bounds);
}

double world_slip(const World *world, const Body *body, double wanted, double run_speed) {
    const Surface *ground = world_surface_under(world, body);
    if (!ground || ground->stopping_distance == 0) return wanted;
    double most =
        run_speed * run_speed / (2 * ground->stopping_distance) * clock_dt(world_clock(world));
    double last = body->velocity.x - ground->flow.x;
    return clamp(wanted, last - most, last + most);
}

bool world_signal(const World *world, int object_id) {
    const Entity *source = world_placed(world, object_id);
    if (!source) return false;
    const EntityType *type = entity_type(world, &world->as_placed[source - world->entities]);
    return type->is_on ? source->alive && type->is_on(source) : !source->alive;
}

Entity *player_nearest(const World *world, Vec2 point, double range) {
    Entity *nearest = NULL;
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        Entity *player = world_player(world, slot);
        if (!player || player_is_dead(player)) continue;
        double distance = vec_length(vec_sub(body_centre(&player->body), point));
        if (distance >= range) continue;
        range = distance;
        nearest = player;
    }
    return nearest;
}
