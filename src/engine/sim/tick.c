/* One tick, in order. */
#include <string.h>

#include "sim/entity_pool.h"
#include "sim/upgrading.h"

static const double LARGEST_VALUE = 1e9;

static bool acts(const Entity *entity) { return !entity->body.posed && !entity->doomed; }

static void think(World *world) {
    for (int i = 0; i < world->active_count; i++) {
        Entity *entity = world->active[i];
        entity->body.goal = entity->body.position;
        entity->body.drive = vec(0, 0);
        entity->body.drops = entity->body.ignores_one_ways = entity->body.ignores_volumes = false;
        entity->body.rolling.gravity = 0;
        entity->body.holds = 0;
        const EntityType *type = entity_type(world, entity);
        if (type->think && acts(entity)) type->think(entity, world);
    }
}

static void sanitise(Vec2 *value, Vec2 otherwise) {
    if (!(fabs(value->x) <= LARGEST_VALUE && fabs(value->y) <= LARGEST_VALUE)) *value = otherwise;
}

/* A state that came over the network may make an entity divide by 0, and Chipmunk aborts on a value
 * that is not finite. */
static void sanitise_bodies(World *world) {
    for (int i = 0; i < world->active_count; i++) {
        Body *body = &world->active[i]->body;
        sanitise(&body->position, vec(0, 0));
        sanitise(&body->goal, body->position);
        sanitise(&body->velocity, vec(0, 0));
        sanitise(&body->drive, vec(0, 0));
    }
}

static void move_bodies(World *world) {
    const WorldTuning *tuning = world_tuning_of(&world->tuning);
    physics_step(&world->physics,
                 (PhysicsStep){clock_dt(world_clock(world)), tuning->gravity, tuning->push_time,
                               tuning->sleep_time, tuning->impact_speed});
    mishaps_apply(world);
}

static void react(World *world) {
    for (int i = 0; i < world->active_count; i++) {
        Entity *entity = world->active[i];
        const EntityType *type = entity_type(world, entity);
        if (!acts(entity)) continue;
        if (type->react) type->react(entity, world);
        else if (entity_has_fallen_out(world, entity)) entity_remove(entity);
    }
}

static void touch_by(World *world, Entity *player) {
    Box passed = box_swept(body_box(&player->body), vec_scale(player->body.moved, -1));
    for (int i = 0; i < world->active_count && player->body.kind != BODY_NONE; i++) {
        Entity *entity = world->active[i];
        const EntityType *type = entity_type(world, entity);
        if (type->touch && box_meets(body_box(&entity->body), passed) &&
            entity_is_touched(world, entity, player))
            type->touch(entity, world, player);
    }
}

static void touch(World *world) {
    for (int i = 0; i < world->active_count && world->active[i]->handle.index < MAX_PLAYERS; i++) {
        Entity *player = world->active[i];
        if (!acts(player)) continue;
        SeenPoses real;
        seen_poses_apply(world, player->handle.index, &real);
        touch_by(world, player);
        seen_poses_undo(world, player->handle.index, &real);
    }
    seen_poses_clear(world);
}

static void animate_and_tidy(World *world) {
    for (int i = 0; i < world->active_count; i++) {
        Entity *entity = world->active[i];
        const EntityType *type = entity_type(world, entity);
        if (type->animator && acts(entity))
            animator_follow(&entity->animator, type->animator, entity->facing, entity->side,
                            world->state.tick);
    }
    for (int i = 0; i < world->awake_count; i++)
        if (world->awake[i]->doomed) entity_pool_release(world, world->awake[i]);
}

void world_tick(World *world, const Input inputs[MAX_PLAYERS], const Bitset *simulated) {
    WorldState *state = &world->state;
    memcpy(state->previous_inputs, state->inputs, sizeof state->inputs);
    memcpy(state->inputs, inputs, sizeof state->inputs);
    if (!world->has_early_events) world->event_count = 0;
    world->has_early_events = false;
    world->requests = (Requests){0};
    entity_pool_list_awake(world, simulated);

    think(world);
    if (simulated) sanitise_bodies(world);
    move_bodies(world);
    react(world);
    touch(world);
    overlaps_dispatch(world);
    projectiles_advance(world);
    zones_update_members(world);
    animate_and_tidy(world);
    if (upgrading_is_due(world)) upgrading_take_effect(world);
    world_watch_edges(world);
    state->tick++;
}
