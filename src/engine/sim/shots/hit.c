#include "sim/shots/hit.h"

#include "sim/world.h"

void hit_apply(World *world, const Hit *hit) {
    Entity *target = world_entity(world, hit->target);
    if (!target || target->doomed) return;
    world_emit_minor(world, (Event){"hit", .source = hit->target, .position = hit->point});
    /* A posed entity is simulated on another machine, which decides what it hits and what hits
     * it. */
    const Entity *owner = world_entity(world, hit->shot.owner);
    if (target->body.posed || (owner && owner->body.posed)) return;
    if (target->body.kind == BODY_LOOSE)
        body_kick(&target->body, vec_scale(hit->direction, hit->impulse), hit->point);
    if (entity_takes_hits(world, target)) entity_type(world, target)->hit(target, world, hit);
}
