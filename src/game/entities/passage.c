/* A passage takes all the players to the level that its `to` property names, and there to the
 * object that `at` names. A player who appears on it has to step off before it works. */
#include "game/entities.h"

typedef struct Passage {
    bool has_been_clear[MAX_PLAYERS]; /* that player has been off it, since last appearing */
} Passage;

static const Field FIELDS[] = {{FIELD_ARRAY(Passage, has_been_clear)}, {0}};
static const char *const TEXTS[] = {PASSAGE_TO, PASSAGE_AT, NULL};

static void react(Entity *self, World *world) {
    Passage *passage = entity_state(self);
    entity_leave_zone(world, self); /* asleep, it would not notice a death */
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        const Entity *player = world_player(world, slot);
        if (!player || player_is_dead(player)) passage->has_been_clear[slot] = false;
        else if (!box_meets(body_box(&self->body),
                            box_swept(body_box(&player->body), vec_scale(player->body.moved, -1))))
            passage->has_been_clear[slot] = true;
    }
}

static void touch(Entity *self, World *world, Entity *player) {
    const Passage *passage = entity_state(self);
    if (passage->has_been_clear[player->handle.index]) world_go_through(world, self, player);
}

const EntityType PASSAGE_TYPE = {
    .name = "passage",
    STATE(Passage, FIELDS),
    .texts = TEXTS,
    .size = {16, 28},
    .aliases = "teleport, teleporter, portal, warp",
    .is_passage = true,
    .sheet = "passage",
    .layer = LAYER_SCENERY,
    .react = react,
    .touch = touch,
};
