/* A new version of a level in mid-play, for when its file has been saved. */
#include <string.h>

#include "sim/journey/remember.h"

static void carry_over(const Entity *old, World *world, Entity *player) {
    memcpy(player->state, old->state, entity_type(world, player)->state_size);
    player->body.kind = old->body.kind;
    player->health = old->health;
    player->facing = old->facing;
    player->side = old->side;
    entity_place(world, player, old->body.position);
}

World *world_reload(const World *old, const Level *level, const Tuning *tuning,
                    Problems *problems) {
    LastingState lasting = lasting_copy(&old->journey.entered);
    remember_values(&lasting, old);
    WorldSetup setup = {old->game,
                        level,
                        tuning,
                        old->state.seed,
                        world_players(old),
                        .tick = old->state.tick,
                        .lasting = &lasting};
    World *world = world_new(setup, problems);
    lasting_free(&lasting);
    if (!world) return NULL;
    lasting_replace(&world->journey.began, lasting_copy(&old->journey.began));
    lasting_replace(&world->journey.entered, lasting_copy(&old->journey.entered));
    lasting_replace(&world->journey.saved, lasting_copy(&old->journey.saved));
    lasting_replace(&world->journey.fallback, lasting_copy(&old->journey.fallback));
    world->journey.has_gone_on = old->journey.has_gone_on;
    world->journey.has_saved_here = old->journey.has_saved_here;
    world->state.first_ground = old->state.first_ground;
    world->state.complete = old->state.complete;
    memcpy(world->state.inputs, old->state.inputs, sizeof world->state.inputs); /* no new presses */
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        if (world_player(old, slot))
            carry_over(&old->entities[slot], world, &world->entities[slot]);
    return world;
}
