/* An unseen area that a player turns on by entering it. */
#include "game/entities.h"

typedef struct Trigger {
    bool stays, on;
} Trigger;

static const Field FIELDS[] = {
    {FIELD(Trigger, stays), .initial = "true",
     .meaning = "It stays on; otherwise it is on only while a player is in it"},
    {FIELD(Trigger, on), .flags = FIELD_PROGRESS | FIELD_LASTING},
    {0},
};

static void react(Entity *self, World *world) {
    Trigger *trigger = entity_state(self);
    trigger->on &= trigger->stays;
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        const Entity *player = world_player(world, slot);
        trigger->on |= player && !player_is_dead(player) && entity_is_touched(world, self, player);
    }
}

static bool is_on(const Entity *self) { return ((const Trigger *)entity_view(self))->on; }

const EntityType TRIGGER_TYPE = {
    .name = "trigger",
    STATE(Trigger, FIELDS),
    .size = {16, 32},
    .react = react,
    .is_on = is_on,
};
