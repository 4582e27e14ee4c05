#include "game/entities/boss_parts.h"

Vec2 boss_glide_point(Vec2 from, Vec2 to, double part, double dip) {
    double eased = (1 - maths_cos(PI * lesser(part, 1))) / 2;
    Vec2 point = vec_along(from, vec_sub(to, from), eased);
    point.y += dip * maths_sin(PI * eased);
    return point;
}

bool boss_fire_volleys(Entity *self, World *world, Volleys volleys, int since,
                       const Entity *player) {
    Clock clock = world_clock(world);
    int kind = tuning_kind_named(&world->tuning, volleys.shot);
    double seconds = kind == NO_KIND ? 0 : shot_kind_at(&world->tuning, kind)->interval;
    int interval = greater_int(1, clock_ticks(clock, seconds)), age = clock.tick - since;
    int volley = age / interval;
    if (volley >= volleys.count) return false;
    if (age % interval != 0) return true;
    Vec2 way = player && volleys.twist == 0 ? enemy_way_to(self, player)
                                            : vec_rotation(radians_of(90 + volley * volleys.twist));
    if (projectiles_fire(world, self, volleys.shot, body_centre(&self->body), way))
        world_emit(world, "enemy_fired", self);
    return true;
}
