/* The level is complete when any player reaches an exit. The exit's `next` property names the level
 * that follows. */
#include "game/entities.h"

static const char *const TEXTS[] = {EXIT_NEXT, NULL};

static void touch(Entity *self, World *world, Entity *player) { world_complete(world, self); }

const EntityType EXIT_TYPE = {
    .name = "exit",
    .texts = TEXTS,
    .size = {12, 28},
    .is_exit = true,
    .sheet = "exit",
    .layer = LAYER_SCENERY,
    .touch = touch,
};
