/* Client-side prediction: the world that runs ahead of the server. See client_world.h. */
#include "online/client/client_world.h"
#include "online/protocol/validate.h"

/* Two reports of an event that are at most this far apart count as the same event. */
static const double DUPLICATE_SECONDS = 0.15;

/* In pixels. A larger correction is a respawn or a teleport, and is shown at once. */
static const double LARGEST_SMOOTHED_ERROR = 96;

static uint64_t hash_player(const World *world, const Entity *player) {
    return fields_hash(fields_hash(0, ENTITY_FIELDS, player, FIELD_COSMETIC),
                       entity_type(world, player)->fields, player->state, FIELD_COSMETIC);
}

static int duplicate_slack(const ClientWorld *client_world) {
    return clock_ticks(world_clock(client_world->view), DUPLICATE_SECONDS);
}

/* The physics solver starts each tick from the last tick's impulses, so one that has become huge
 * or NaN would spoil every later tick. */
static void reset_diverged_impulses(Constraints *links) {
    for (Joint *joint = links->joints; joint < links->joints + links->joint_count; joint++)
        if (!(vec_length(joint->impulse) <= LARGEST_REAL)) joint->impulse = vec(0, 0);
    for (int i = 0; i < links->impulse_count; i++)
        if (!(fabs(links->impulses[i].normal) + fabs(links->impulses[i].tangent) <= LARGEST_REAL))
            links->impulse_count = 0;
}

/* Fields that are each in range may still make no sense together, and lead a tick to infinity or
 * NaN. Such an entity goes back to the snapshot before it is run again or drawn. */
static void undo_invalid_results(ClientWorld *client_world) {
    World *world = client_world->prediction;
    for (int i = 0; i < world->awake_count; i++) {
        const Entity *entity = world->awake[i];
        int index = (int)(entity - world->entities);
        if (entity->alive && !entity_is_valid(&client_world->schema, entity, index, false))
            world_pose(world, index,
                       net_snapshot_entity(client_world_latest(client_world), world, index));
    }
    reset_diverged_impulses(&world->physics.links);
}

void prediction_tick(ClientWorld *client_world) {
    World *world = client_world->prediction;
    PredictedTick *step = &client_world->history[world->state.tick % TICK_RING];
    if (deadline_has_passed(client_world->deadline)) {
        world->state.tick++;
        return;
    }
    Input inputs[MAX_PLAYERS] = {{0}};
    inputs[client_world->slot] = step->input;
    view_give_seen_poses(client_world, step->seen_tick);
    world_tick(world, inputs, &client_world->simulated);
    undo_invalid_results(client_world);
    step->until = world->state.tick;
    step->hash = hash_player(world, &world->entities[client_world->slot]);

    /* The launched shots have been queued for the view, so the prediction need not keep them. */
    world->projectiles.count = world->projectiles.targets.count = 0;
    world->projectiles.balls_in_use = 0;
    projectiles_recount(world);
    for (const Event *event = world->events; event < world->events + world->event_count; event++)
        if (!event->is_minor &&
            event_dedup_predict(&client_world->dedup, event, duplicate_slack(client_world)))
            view_add_event(client_world, *event, 0);
}

static void receive_events(ClientWorld *client_world, const NetSnapshot *snapshot) {
    const NetSnapshotHeader *header = client_world_header(client_world, snapshot);
    for (const NetEvent *sent = header->events; sent < header->events + header->event_count;
         sent++) {
        if (sent->tick < client_world->events_until) continue;
        Event event = {client_world->event_names[sent->name],
                       sent->tick,
                       {sent->source},
                       .strength = (double)sent->strength / FULL_NET_STRENGTH};
        bool is_remote = client_world_is_remote(client_world, sent->source,
                                                &client_world->view->entities[sent->source]);
        if (*event.name &&
            event_dedup_confirm(&client_world->dedup, &event, duplicate_slack(client_world)))
            view_add_event(client_world, event, is_remote ? sent->tick + 1 : 0);
    }
    client_world->events_until = snapshot->tick;
}

static void restore(ClientWorld *client_world, const NetSnapshot *snapshot) {
    World *world = client_world->prediction;
    const NetSnapshotHeader *header = client_world_header(client_world, snapshot);
    for (int i = 0; i < world->capacity; i++) {
        const Entity *entity = net_snapshot_entity(snapshot, world, i);
        if (snapshot->copies[i] || bitset_has(&world->changed, i)) world_pose(world, i, entity);
        bitset_put(&client_world->simulated, i, !client_world_is_remote(client_world, i, entity));
    }
    memcpy(world->lasting, net_snapshot_lasting(snapshot, &client_world->schema),
           world->game->lasting_size);
    world->state.tick = snapshot->tick;
    world->state.complete = header->is_complete;
    world->state.inputs[client_world->slot] = header->input;
    physics_release(&world->physics, client_world->slot);
    for (const Joint *joint = header->joints; joint < header->joints + header->joint_count; joint++)
        if ((joint->body == client_world->slot || joint->other == client_world->slot) &&
            !joint_is_angular(joint))
            physics_join(&world->physics, *joint);
}

/* After a rollback, sets each entity's offset so that it is still drawn where it was. The view
 * then shrinks the offset, and the entity glides to its corrected position. */
static void smooth_corrections(ClientWorld *client_world) {
    const Bitset *changed = &client_world->prediction->changed;
    for (int i = bitset_next(changed, 0); i >= 0; i = bitset_next(changed, i + 1)) {
        const Entity *shown = &client_world->view->entities[i],
                     *truth = &client_world->prediction->entities[i];
        Vec2 error = vec_sub(shown->body.position, truth->body.position);
        bool is_eased = shown->alive && shown->handle.generation == truth->handle.generation &&
                        vec_length(error) < LARGEST_SMOOTHED_ERROR;
        client_world->smoothing_offsets[i] = is_eased ? error : vec(0, 0);
    }
}

void prediction_rebuild(ClientWorld *client_world, int tick) {
    World *world = client_world->prediction;
    const NetSnapshot *snapshot = client_world_latest(client_world);
    const PredictedTick *expected = &client_world->history[(snapshot->tick - 1) % TICK_RING];
    if (expected->until == snapshot->tick &&
        expected->hash !=
            hash_player(world, net_snapshot_entity(snapshot, world, client_world->slot)))
        client_world->stats->corrections++;

    /* Ticks that the client never ran had no input. */
    for (int skipped = greater_int(world->state.tick, snapshot->tick); skipped < tick; skipped++)
        client_world->history[skipped % TICK_RING] =
            (PredictedTick){.seen_tick = client_world->seen_tick};
    receive_events(client_world, snapshot);
    event_dedup_rollback(&client_world->dedup);
    restore(client_world, snapshot);
    client_projectiles_begin_rollback(client_world);
    while (world->state.tick < tick) prediction_tick(client_world);
    client_projectiles_end_rollback(client_world);
    smooth_corrections(client_world);
    client_world->has_begun = true;
}
