/* A heart gives back a point of health. A player at full health leaves it where it is. */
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
