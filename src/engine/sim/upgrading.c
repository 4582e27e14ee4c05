#include "sim/upgrading.h"

#include <string.h>

#include "content/tuning/upgrades.h"

static const char *found_in(const World *world) {
    return world->game->found_upgrades ? world->game->found_upgrades(world) : "";
}

/* `world.upgrades` is emptied, so that a test course that is given the result does not make the
 * same changes again. */
static void work_out(World *world, Tuning *tuning) {
    *tuning = world->base_tuning;
    snprintf(world->applied_upgrades, sizeof world->applied_upgrades, "%s", found_in(world));
    tuning_apply_upgrades(tuning, &world->game->tuning,
                          world_tuning_of(&world->base_tuning)->upgrades, world->applied_upgrades);
    *((WorldTuning *)(void *)tuning)->upgrades = '\0';
}

void upgrading_rebuild(World *world) { work_out(world, &world->tuning); }

void upgrading_retune(World *world, const Tuning *base) {
    if (base != &world->base_tuning) world->base_tuning = *base;
    Tuning tuning;
    work_out(world, &tuning);
    projectiles_retune(world, &tuning);
    world->tuning = tuning;
}

bool upgrading_is_due(const World *world) {
    return strcmp(found_in(world), world->applied_upgrades) != 0;
}

void upgrading_take_effect(World *world) {
    int (*full_health)(const World *) = world->game->full_health;
    int before = full_health ? full_health(world) : 0;
    upgrading_retune(world, &world->base_tuning);
    for (int slot = 0; slot < MAX_PLAYERS && full_health; slot++) {
        Entity *player = world_player(world, slot);
        int full = full_health(world);
        if (player && !player_is_dead(player) && full != before)
            player->health = lesser_int(full, player->health + greater_int(0, full - before));
    }
}

bool world_has_upgrade(const World *world, const char *name) {
    return text_lists(found_in(world), name) ||
           text_lists(world_tuning_of(&world->base_tuning)->upgrades, name);
}
