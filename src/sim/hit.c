#include "sim/hit.h"

#include "sim/world.h"

void hit_apply(World *world, const Hit *hit) {
    Entity *target = world_entity(world, hit->target);
    if (!target || target->doomed) return;
    world_emit_minor(world, (Event){"hit", .source = hit->target, .position = hit->point});
    if (target->body.posed) return;
    if (target->body.kind == BODY_LOOSE)
        body_kick(&target->body, vec_scale(hit->direction, hit->impulse), hit->point);
    if (entity_takes_hits(world, target)) entity_type(world, target)->hit(target, world, hit);
}
