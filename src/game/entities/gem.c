/* A gem: the secret that is hidden in a level. */
#include "game/entities/player.h"

static void touch(Entity *self, World *world, Entity *player) {
    player_belongings(player)->gems++;
    world_emit(world, "gem_taken", self);
    entity_remove(self);
}

const EntityType GEM_TYPE = {
    .name = "gem",
    .size = {12, 12},
    .is_collectable = true,
    .lasts = true,
    .sheet = "gem",
    .layer = LAYER_PROPS,
    .touch = touch,
};
