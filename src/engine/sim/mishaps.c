/* Tells entities what the physics step did to them: a joint that broke, a fast body's knock, or a
 * collision that is heard. */
#include "sim/entity_pool.h"

/* A body that destroys what it hits goes on with this share of its speed. */
static const double FOLLOW_THROUGH = 0.75;
static const double LOUDEST_THUD_SPEED = 900; /* px/s, of a body of mass 1 */

static void apply_knock(World *world, const Knock *knock) {
    Entity *mover = &world->entities[knock->body], *target = &world->entities[knock->other];
    if (knock->other < MAX_PLAYERS || target->doomed || !entity_takes_hits(world, target)) return;
    hit_apply(world, &(Hit){.shot.owner = mover->handle,
                            .target = target->handle,
                            .point = knock->point,
                            .direction = knock->direction,
                            .damage = world_tuning_of(&world->tuning)->impact_damage,
                            .knockback = 1,
                            .is_impact = true});
    if (!target->doomed) return;
    mover->body.velocity = vec_scale(knock->velocity, FOLLOW_THROUGH);
    mover->body.spin = knock->spin * FOLLOW_THROUGH;
}

void mishaps_apply(World *world) {
    const Mishaps *mishaps = &world->physics.mishaps;
    for (int i = 0; i < mishaps->broken_count; i++) {
        Entity *owner = &world->entities[mishaps->broken[i]];
        if (!owner->doomed) world_emit(world, "joint_broke", owner);
        entity_remove(owner);
    }
    if (mishaps->thud_speed > 0)
        world_emit_strength(world, "thudded", &world->entities[mishaps->thudded],
                            mishaps->thud_speed / LOUDEST_THUD_SPEED);
    for (int i = 0; i < mishaps->knock_count; i++) apply_knock(world, &mishaps->knocks[i]);
}
