/* The world that runs ahead of the server. mirror.h tells the story. */
#include "online/mirror.h"
#include "online/validate.h"

/* How far apart two reports of one event may be. */
static const double ECHO_SECONDS = 0.15;

/* A larger correction is a respawn or the like, and is shown at once. */
static const double LARGEST_EASING = 96;

static uint64_t hash_player(const World *world, const Entity *player) {
    return fields_hash(fields_hash(0, ENTITY_FIELDS, player, FIELD_COSMETIC),
                       entity_type(world, player)->fields, player->state, FIELD_COSMETIC);
}

static int echo_slack(const Mirror *mirror) {
    return clock_ticks(world_clock(mirror->view), ECHO_SECONDS);
}

/* The solver starts from its last impulses, so one that has blown up would spoil every later tick.
 */
static void drop_wild_impulses(Constraints *links) {
    for (Joint *joint = links->joints; joint < links->joints + links->joint_count; joint++)
        if (!(vec_length(joint->impulse) <= LARGEST_REAL)) joint->impulse = vec(0, 0);
    for (int i = 0; i < links->impulse_count; i++)
        if (!(fabs(links->impulses[i].normal) + fabs(links->impulses[i].tangent) <= LARGEST_REAL))
            links->impulse_count = 0;
}

/* Fields that are each in range may still make no sense together, and lead a tick to infinity or
 * NaN. Such an entity goes back to the snapshot before it is run again or drawn. */
static void undo_invalid_results(Mirror *mirror) {
    World *world = mirror->prediction;
    for (int i = 0; i < world->awake_count; i++) {
        const Entity *entity = world->awake[i];
        int index = (int)(entity - world->entities);
        if (entity->alive && !entity_is_valid(&mirror->schema, entity, index, false))
            world_pose(world, index, tableau_entity(mirror_latest(mirror), world, index));
    }
    drop_wild_impulses(&world->physics.links);
}

void prediction_tick(Mirror *mirror) {
    World *world = mirror->prediction;
    Step *step = &mirror->steps[world->state.tick % TICK_RING];
    if (deadline_has_passed(mirror->deadline)) {
        world->state.tick++;
        return;
    }
    Input inputs[MAX_PLAYERS] = {{0}};
    inputs[mirror->slot] = step->input;
    view_give_seen_poses(mirror, step->seen_tick);
    world_tick(world, inputs, &mirror->simulated);
    undo_invalid_results(mirror);
    step->until = world->state.tick;
    step->hash = hash_player(world, &world->entities[mirror->slot]);

    /* The volley has taken the shots that were launched. */
    world->projectiles.count = world->projectiles.targets.count = 0;
    world->projectiles.balls_in_use = 0;
    projectiles_recount(world);
    for (const Event *event = world->events; event < world->events + world->event_count; event++)
        if (!event->is_minor && echoes_predict(&mirror->echoes, event, echo_slack(mirror)))
            view_add_event(mirror, *event, 0);
}

static void hear_events(Mirror *mirror, const Tableau *tableau) {
    const Bulletin *bulletin = mirror_bulletin(mirror, tableau);
    for (const ToldEvent *told = bulletin->events; told < bulletin->events + bulletin->event_count;
         told++) {
        if (told->tick < mirror->events_until) continue;
        Event event = {mirror->event_names[told->name], told->tick, {told->source}};
        bool is_remote =
            mirror_is_remote(mirror, told->source, &mirror->view->entities[told->source]);
        if (*event.name && echoes_confirm(&mirror->echoes, &event, echo_slack(mirror)))
            view_add_event(mirror, event, is_remote ? told->tick + 1 : 0);
    }
    mirror->events_until = tableau->tick;
}

static void restore(Mirror *mirror, const Tableau *tableau) {
    World *world = mirror->prediction;
    const Bulletin *bulletin = mirror_bulletin(mirror, tableau);
    for (int i = 0; i < world->capacity; i++) {
        const Entity *entity = tableau_entity(tableau, world, i);
        if (tableau->copies[i] || bitset_has(&world->changed, i)) world_pose(world, i, entity);
        bitset_put(&mirror->simulated, i, !mirror_is_remote(mirror, i, entity));
    }
    world->state.tick = tableau->tick;
    world->state.complete = bulletin->is_complete;
    world->state.inputs[mirror->slot] = bulletin->input;
    physics_release(&world->physics, mirror->slot);
    /* A player does not turn, and Chipmunk divides by 0 on a limit to an angle that cannot change.
     */
    for (const Joint *joint = bulletin->joints; joint < bulletin->joints + bulletin->joint_count;
         joint++)
        if ((joint->body == mirror->slot || joint->other == mirror->slot) &&
            joint->kind != JOINT_TILT)
            physics_join(&world->physics, *joint);
}

/* What is shown stays where it is, and then glides to where the prediction now has it. */
static void ease_over(Mirror *mirror) {
    const Bitset *changed = &mirror->prediction->changed;
    for (int i = bitset_next(changed, 0); i >= 0; i = bitset_next(changed, i + 1)) {
        const Entity *shown = &mirror->view->entities[i], *truth = &mirror->prediction->entities[i];
        Vec2 error = vec_sub(shown->body.position, truth->body.position);
        bool is_eased = shown->alive && shown->handle.generation == truth->handle.generation &&
                        vec_length(error) < LARGEST_EASING;
        mirror->easings[i] = is_eased ? error : vec(0, 0);
    }
}

void prediction_rebuild(Mirror *mirror, int tick) {
    World *world = mirror->prediction;
    const Tableau *tableau = mirror_latest(mirror);
    const Step *expected = &mirror->steps[(tableau->tick - 1) % TICK_RING];
    if (expected->until == tableau->tick &&
        expected->hash != hash_player(world, tableau_entity(tableau, world, mirror->slot)))
        mirror->tallies->corrections++;

    /* Ticks that the client never ran had no input. */
    for (int skipped = greater_int(world->state.tick, tableau->tick); skipped < tick; skipped++)
        mirror->steps[skipped % TICK_RING] = (Step){.seen_tick = mirror->seen_tick};
    hear_events(mirror, tableau);
    echoes_undo(&mirror->echoes);
    restore(mirror, tableau);
    volley_undo(mirror);
    while (world->state.tick < tick) prediction_tick(mirror);
    volley_settle(mirror);
    ease_over(mirror);
    mirror->has_begun = true;
}
