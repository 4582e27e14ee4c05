/* Gives back a point of health. It waits for a player who needs one. */
#include "game/entities.h"

static void touch(Entity *self, World *world, Entity *player) {
    if (player->health >= game_tuning(world)->player.health) return;
    player->health++;
    world_emit(world, "healed", self);
    entity_remove(self);
}

const EntityType HEART_TYPE = {
    .name = "heart",
    .size = {10, 10},
    .is_collectable = true,
    .sheet = "heart",
    .layer = LAYER_PROPS,
    .touch = touch,
};
