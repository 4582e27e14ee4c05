#include "game/impact.h"

static const double LOOK_AHEAD_TICKS = 2;

Vec2 impact_look_ahead(const World *world, Vec2 velocity) {
    return vec_scale(velocity, LOOK_AHEAD_TICKS * clock_dt(world_clock(world)));
}

Entity *impact_next_target(World *world, const Entity *striker, Query *query) {
    bool is_player = striker->handle.index < MAX_PLAYERS;
    for (;;) {
        Entity *target = is_player ? world_query_next_as_seen(world, striker, query)
                                   : world_query_next(world, query);
        if (!target || (target != striker && entity_takes_hits(world, target))) return target;
    }
}

void impact_hit(World *world, const Entity *striker, const Entity *target, Vec2 way, int damage,
                double knockback) {
    hit_apply(world,
              &(Hit){.shot.owner = striker->handle,
                     .target = target->handle,
                     .point = box_nearest(body_box(&target->body), body_centre(&striker->body)),
                     .direction = vec_unit(way),
                     .damage = damage,
                     .knockback = knockback,
                     .is_impact = true});
}
