#include "sim/shots/hit.h"

#include "sim/world.h"

void hit_apply(World *world, const Hit *hit) {
    Entity *target = world_entity(world, hit->target);
    if (!target || target->doomed) return;
    world_emit_minor(world, (Event){"hit", .source = hit->target, .position = hit->point});
    /* What a posed entity suffers or does is decided where it is simulated. */
    const Entity *owner = world_entity(world, hit->shot.owner);
    if (target->body.posed || (owner && owner->body.posed)) return;
    if (target->body.kind == BODY_LOOSE)
        body_kick(&target->body, vec_scale(hit->direction, hit->impulse), hit->point);
    if (entity_takes_hits(world, target)) entity_type(world, target)->hit(target, world, hit);
}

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
    if (shot && (target->body.kind == BODY_CHARACTER || target->body.kind == BODY_NONE) &&
        shot->pierced_count < shot_kind_at(&world->tuning, shot->kind)->pierce)
        shot->pierced[shot->pierced_count++] = target->handle.generation;
    else if (shot && !shot_kind_keeps_state(shot_kind_at(&world->tuning, shot->kind)))
        projectiles_stop(world, shot, claimed->point);
    hit_apply(world, &hit);
}
