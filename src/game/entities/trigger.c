/* An unseen area that a player turns on by entering it. */
#include "game/entities.h"

typedef struct Trigger {
    bool stays, resets, on;
} Trigger;

static const Field FIELDS[] = {
    {FIELD(Trigger, stays), .initial = "true",
     .meaning = "It stays on; otherwise it is on only while a player is in it"},
    {FIELD(Trigger, resets), .initial = "true",
     .meaning = "It goes off again when no player is left alive"},
    {FIELD(Trigger, on), .flags = FIELD_PROGRESS | FIELD_LASTING},
    {0},
};

static void react(Entity *self, World *world) {
    Trigger *trigger = entity_state(self);
    bool is_anyone_alive = player_nearest(world, self->body.position, INFINITY);
    trigger->on &= trigger->stays && (is_anyone_alive || !trigger->resets);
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
