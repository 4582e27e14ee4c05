/* Ray casts and box queries. rollick.h describes the functions.
 *
 * Entities are found among those that were awake as the tick began, so one that was spawned in this
 * tick is not found until the next. world_raycast ignores hazards and the map's invisible side
 * walls. If it starts inside a solid, it hits that solid only when it points deeper in. */
#pragma once

#include "sim/world.h"

/* Where a ray hit something. */
typedef struct RayHit {
    Vec2 point;
    Vec2 normal; /* a unit vector out of the surface; 0 if the ray began inside an entity's box */
    double fraction; /* of the way along the ray, from 0 to 1 */
    Entity *entity;  /* what was hit, or NULL for the level itself */
} RayHit;

/* A walk through the entities that overlap a box, however many they are:
 *
 *     Query query = {box};
 *     for (Entity *other; (other = world_query_next(world, &query));) ... */
typedef struct Query {
    Box box;
    const EntityType *type; /* NULL for any */
    int next;               /* how far the walk has come; leave it 0 */
} Query;

bool world_raycast(const World *world, Vec2 from, Vec2 to, RayHit *hit);
bool world_raycast_entities(const World *world, Vec2 from, Vec2 to, const EntityType *type,
                            const Entity *ignored, RayHit *hit);
int world_query(const World *world, Box box, const EntityType *type, Entity **found, int capacity);
int world_query_as_seen(World *world, const Entity *player, Box box, Entity **found, int capacity);
Entity *world_query_next(const World *world, Query *query);
Entity *world_query_next_as_seen(World *world, const Entity *player, Query *query);
bool world_box_is_blocked(World *world, Box box);
Entity *player_nearest(const World *world, Vec2 point, double range);
const Surface *world_surface_under(const World *world, const Body *body);
const Surface *world_volume(const World *world, Box box, SurfaceKind kind, Box *bounds);
double world_slip(const World *world, const Body *body, double wanted, double run_speed);
bool world_signal(const World *world, int object_id);
