/* Applies a hit that an online client reported, and stops the shot that made it. */
#include "sim/shots/hit.h"
#include "sim/world.h"

void hit_apply_claimed(World *world, const Entity *player, const ClaimedHit *claimed) {
    const ShotKind *kind = shot_kind_at(&world->tuning, claimed->kind);
    const Entity *target = &world->entities[claimed->target];
    Hit hit = {{player->handle, claimed->number},
               target->handle,
               claimed->point,
               claimed->direction,
               kind->damage,
               kind->knockback,
               kind->impulse};
    Projectile *shot = projectiles_find(world, hit.shot);
    if (shot && shot->end_time == 0) shot = NULL; /* it has been stopped, and this is its burst */
    if (shot && !body_stops_shots(&target->body) &&
        shot->pierced_count < shot_kind_at(&world->tuning, shot->kind)->pierce)
        shot->pierced[shot->pierced_count++] = target->handle.generation;
    else if (shot && !shot_kind_keeps_state(shot_kind_at(&world->tuning, shot->kind)))
        projectiles_stop(world, shot, claimed->point);
    hit_apply(world, &hit);
}
