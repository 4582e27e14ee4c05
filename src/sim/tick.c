/* One tick, in order. */
#include <string.h>

#include "sim/roster.h"

static const double LARGEST_VALUE = 1e9;

static bool acts(const Entity *entity) { return !entity->body.posed && !entity->doomed; }

static void think(World *world) {
    for (int i = 0; i < world->awake_count; i++) {
        Entity *entity = world->awake[i];
        entity->body.goal = entity->body.position;
        entity->body.drive = vec(0, 0);
        entity->body.drops = false;
        const EntityType *type = entity_type(world, entity);
        if (type->think && acts(entity)) type->think(entity, world);
    }
}

static void tame(Vec2 *value, Vec2 otherwise) {
    if (!(fabs(value->x) <= LARGEST_VALUE && fabs(value->y) <= LARGEST_VALUE)) *value = otherwise;
}

/* A state that came from outside may make an entity divide by 0, and Chipmunk aborts on the result.
 */
static void tame_bodies(World *world) {
    for (int i = 0; i < world->awake_count; i++) {
        Body *body = &world->awake[i]->body;
        tame(&body->position, vec(0, 0));
        tame(&body->goal, body->position);
        tame(&body->velocity, vec(0, 0));
        tame(&body->drive, vec(0, 0));
    }
}

static void move_bodies(World *world) {
    const WorldTuning *tuning = world_tuning_of(&world->tuning);
    physics_step(&world->physics,
                 (PhysicsStep){clock_dt(world_clock(world)), tuning->gravity, tuning->push_time});
}

static void react(World *world) {
    for (int i = 0; i < world->awake_count; i++) {
        Entity *entity = world->awake[i];
        const EntityType *type = entity_type(world, entity);
        if (type->react && acts(entity)) type->react(entity, world);
    }
}

/* All that the player passed over counts, so that no dash is too fast for a coin. */
static void touch_by(World *world, Entity *player) {
    Vec2 moved = player->body.moved;
    Box from = box_shift(body_box(&player->body), vec_scale(moved, -1)),
        passed = box_swept(from, moved);
    for (int i = 0; i < world->awake_count && player->body.kind != BODY_NONE; i++) {
        Entity *entity = world->awake[i];
        const EntityType *type = entity_type(world, entity);
        if (!type->touch || entity == player || entity->doomed) continue;
        Solid solid = {.bounds = body_box(&entity->body)};
        double time;
        if (box_meets(solid.bounds, passed) && solid_is_crossed(&solid, from, moved, &time))
            type->touch(entity, world, player);
    }
}

static void touch(World *world) {
    for (int i = 0; i < world->awake_count && world->awake[i]->handle.index < MAX_PLAYERS; i++)
        if (acts(world->awake[i])) touch_by(world, world->awake[i]);
}

static void animate_and_tidy(World *world) {
    for (int i = 0; i < world->awake_count; i++) {
        Entity *entity = world->awake[i];
        const EntityType *type = entity_type(world, entity);
        if (type->animator && acts(entity))
            animator_follow(&entity->animator, type->animator, entity->facing, entity->side,
                            world->state.tick);
        /* A crate that was pushed out of its room must not freeze when that room sleeps. */
        if (entity->zone != NO_ZONE && !type->count_parts &&
            !box_holds(world->zones.list.items[entity->zone].box, body_centre(&entity->body))) {
            entity->zone = NO_ZONE;
            roster_note(world, entity->handle.index);
        }
        if (entity->doomed) roster_drop(world, entity);
    }
}

void world_tick(World *world, const Input inputs[MAX_PLAYERS], const Bitset *simulated) {
    WorldState *state = &world->state;
    memcpy(state->previous_inputs, state->inputs, sizeof state->inputs);
    memcpy(state->inputs, inputs, sizeof state->inputs);
    if (!world->has_early_events) world->event_count = 0;
    world->has_early_events = false;
    roster_wake(world, simulated);

    think(world);
    if (simulated) tame_bodies(world);
    move_bodies(world);
    react(world);
    touch(world);
    projectiles_advance(world);
    animate_and_tidy(world);
    state->tick++;
}
