#include "game/bowling.h"

#include "game/impact.h"

static const double LEAST_KNOCKBACK = 2; /* with which an impact bowls */
/* Two bodies overlap for several ticks as one flies through the other, and that is one hit. */
static const double SAME_HIT_SECONDS = 0.4;

bool bowling_take_hit(Entity *self, const World *world, const Hit *hit) {
    Enemy *enemy = entity_state(self);
    bool bowls = hit->is_impact && hit->knockback >= LEAST_KNOCKBACK;
    if (bowls && clock_within(world_clock(world), enemy->hurt_tick, SAME_HIT_SECONDS) &&
        (enemy->is_bowled || enemy->is_unshakable))
        return false;
    enemy->is_bowled = bowls && !enemy->is_unshakable;
    return true;
}

void bowling_step(Entity *self, World *world, Vec2 step) {
    Enemy *enemy = entity_state(self);
    enemy->is_bowled &= enemy->knockback.burst.distance > 0;
    if (!enemy->is_bowled) return;
    double power = enemy->knockback.burst.distance / game_tuning(world)->knockback.distance;
    Query query = {box_swept(body_box(&self->body), step)};
    for (Entity *target; (target = impact_next_target(world, self, &query));)
        if (target->team == TEAM_ENEMIES && !target->body.posed)
            impact_hit(world, self, target, step, BOWLING_DAMAGE, power);
}
