/* A pick-up that unlocks a move of `player.locked`, for every player and for good. */
#include "game/entities/ability.h"

typedef struct Ability {
    char gives[64];
} Ability;

static const Field FIELDS[] = {
    {FIELD(Ability, gives), .initial = "dash", .item_name = player_move_name,
     .meaning = "The move that it unlocks, or several with commas between them"},
    {0},
};

void ability_unlock_found(World *world) {
    const Lasting *lasting = world_lasting(world);
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        for (int move = 0; move < MOVE_COUNT && world_player(world, slot); move++)
            if (lasting->abilities[move])
                player_lock_move(world_player(world, slot), player_move_name(move), false);
}

static void touch(Entity *self, World *world, Entity *player) {
    const Ability *ability = entity_state(self);
    Lasting *lasting = world_lasting(world);
    for (int move = 0; move < MOVE_COUNT; move++)
        lasting->abilities[move] |= text_lists(ability->gives, player_move_name(move));
    ability_unlock_found(world);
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
