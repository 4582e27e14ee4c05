/* A coin. It counts for the player who touches it first. */
#include "game/entities/player.h"

static void touch(Entity *self, World *world, Entity *player) {
    player_belongings(player)->coins++;
    world_emit(world, "collected", self);
    entity_remove(self);
}

const EntityType COIN_TYPE = {
    .name = "coin",
    .size = {10, 10},
    .is_collectable = true,
    .lasts = true,
    .sheet = "coin",
    .layer = LAYER_PROPS,
    .touch = touch,
};
