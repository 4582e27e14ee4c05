/* A player who touches a checkpoint comes back to it after a death. With `player.tether` set, it
 * counts for every player. */
#include "game/entities/player.h"

typedef struct Checkpoint {
    bool lit;
} Checkpoint;

static const Field FIELDS[] = {{FIELD(Checkpoint, lit)}, {0}};

static void touch(Entity *self, World *world, Entity *player) {
    Checkpoint *checkpoint = entity_state(self);
    if (!checkpoint->lit) world_emit(world, "checkpoint", self);
    checkpoint->lit = true;
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        Entity *each = world_player(world, slot);
        if (each && (each == player || game_tuning(world)->player.tether > 0))
            player_set_checkpoint(each, self->body.position);
    }
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    const Checkpoint *checkpoint = entity_view(self);
    DrawItem sprite = draw_sprite_of(self, world, list);
    sprite.clip = checkpoint->lit ? "on" : "off";
    draw_add(list, sprite);
}

const EntityType CHECKPOINT_TYPE = {
    .name = "checkpoint",
    STATE(Checkpoint, FIELDS),
    .size = {16, 64}, /* taller than it looks, so that it is hard to jump over by accident */
    .sheet = "checkpoint",
    .layer = LAYER_SCENERY,
    .touch = touch,
    .draw = draw,
};
