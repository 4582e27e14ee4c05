/* Asking the world what is along a line or inside a box. rollick.h describes the functions. */
#pragma once

#include "sim/world.h"

typedef struct RayHit {
    Vec2 point;
    Vec2 normal;     /* a unit vector out of the surface; 0 if the ray began inside */
    double fraction; /* of the way along the ray, from 0 to 1 */
    Entity *entity;  /* what was hit, or NULL for the level itself */
} RayHit;

bool world_raycast(const World *world, Vec2 from, Vec2 to, RayHit *hit);
bool world_raycast_entities(const World *world, Vec2 from, Vec2 to, const EntityType *type,
                            const Entity *ignored, RayHit *hit);
int world_query(const World *world, Box box, const EntityType *type, Entity **found, int capacity);
bool world_box_is_blocked(World *world, Box box);
Entity *player_nearest(const World *world, Vec2 point, double range);
