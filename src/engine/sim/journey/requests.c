/* The part of a journey that happens inside a tick: it only sets world->requests. */
#include "sim/entity_pool.h"

static void depart(World *world, DepartureKind kind, int player, int passage) {
    Requests *requests = &world->requests;
    if (requests->departure != STAYS) return;
    *requests = (Requests){kind, player, passage, requests->save_point};
}

void world_go_through(World *world, const Entity *passage, const Entity *player) {
    if (*entity_text(world, passage, PASSAGE_TO))
        depart(world, LEAVES_BY_PASSAGE, player->handle.index, passage->handle.index);
}

void world_save(World *world, const Entity *save_point) {
    if (!entity_object(world, save_point) || world->state.complete) return;
    world->requests.save_point = save_point->handle.index;
    world_emit(world, EVENT_SAVED, save_point);
}

bool world_retry(World *world) {
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        if (world_player(world, slot) && !player_is_dead(&world->entities[slot])) return false;
    /* A generated level has no file to go back to, and its module has its own rule. */
    if (world->level->recipe || world->state.complete ||
        (world_tuning_of(&world->tuning)->on_death == RETRY_KEEP && !world->state.is_entering))
        return false;
    depart(world, LEAVES_TO_RETRY, 0, 0);
    return true;
}

static void note_first_ground(World *world, Vec2 feet) {
    world->state.is_entering = false;
    world->state.first_ground = feet;
    for (int slot = 0; slot < MAX_PLAYERS && world->game->set_checkpoint; slot++)
        if (world_player(world, slot)) world->game->set_checkpoint(&world->entities[slot], feet);
}

void world_watch_edges(World *world) {
    for (int slot = 0; slot < MAX_PLAYERS && world->level->neighbours.count; slot++) {
        const Entity *player = world_player(world, slot);
        if (!player || player_is_dead(player)) continue;
        const Body *body = &player->body;
        if (level_neighbour_at(world->level, body_centre(body)))
            depart(world, LEAVES_BY_EDGE, slot, 0);
        else if (world->state.is_entering && body->contacts.grounded &&
                 body->contacts.ground == NO_BODY && !body->contacts.hazard)
            note_first_ground(world, body->position);
    }
    if (world->state.complete) world->requests.departure = STAYS;
}
