#include "game/bowling.h"

static const int DAMAGE = 4; /* more than the roll does, so a bowled beetle fells a boar */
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
    Entity *found[8];
    int count =
        world_query(world, box_swept(body_box(&self->body), step), NULL, found, COUNT_OF(found));
    for (int i = 0; i < count; i++)
        if (found[i] != self && found[i]->team == TEAM_ENEMIES && !found[i]->body.posed)
            hit_apply(world, &(Hit){.shot.owner = self->handle,
                                    .target = found[i]->handle,
                                    .point = body_centre(&self->body),
                                    .direction = vec_unit(step),
                                    .damage = DAMAGE,
                                    .knockback = power,
                                    .is_impact = true});
}
