/* A pick-up that unlocks a move of `player.locked`, for every player and for good. */
#include "game/entities/player.h"

typedef struct Ability {
    char gives[64];
} Ability;

static const Field FIELDS[] = {
    {FIELD(Ability, gives), .initial = "dash", .item_name = player_move_name,
     .meaning = "The move that it unlocks, or several with commas between them"},
    {0},
};

static void touch(Entity *self, World *world, Entity *player) {
    const Ability *ability = entity_state(self);
    Lasting *lasting = world_lasting(world);
    for (int move = 0; move < MOVE_COUNT; move++) {
        if (!text_lists(ability->gives, player_move_name(move))) continue;
        lasting->abilities[move] = true;
        for (int slot = 0; slot < MAX_PLAYERS; slot++)
            if (world_player(world, slot))
                player_lock_move(world_player(world, slot), player_move_name(move), false);
    }
    world_emit(world, "ability_gained", self);
    entity_remove(self);
}

const EntityType ABILITY_TYPE = {
    .name = "ability",
    STATE(Ability, FIELDS),
    .size = {14, 14},
    .lasts = true,
    .sheet = "ability",
    .layer = LAYER_PROPS,
    .touch = touch,
};
