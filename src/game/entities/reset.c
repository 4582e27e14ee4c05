/* An unseen area whose contents go back to how they began, so that a bridge that has fallen or a
 * crate that is lost can be tried again. Collectables and checkpoints stay as they are. */
#include "game/entities.h"

typedef struct Reset {
    int input;
    bool was_on, were_all_dead;
} Reset;

static const Field FIELDS[] = {
    {FIELD(Reset, input), SETTING("0", 0, INT32_MAX, ""), .flags = FIELD_OBJECT | FIELD_ENTITY,
     .meaning = "It also resets when this trigger or the like goes on"},
    {FIELD(Reset, was_on)},
    {FIELD(Reset, were_all_dead)},
    {0},
};

static void restore_contents(const Entity *self, World *world) {
    for (int i = MAX_PLAYERS; i < world->first_spare; i++) {
        const Entity *placed = &world->as_placed[i];
        const EntityType *type = entity_type(world, placed);
        if (placed->alive && !type->is_collectable && type != &CHECKPOINT_TYPE &&
            type != &RESET_TYPE && box_holds(body_box(&self->body), body_centre(&placed->body)))
            entity_restore(world, &world->entities[i]);
    }
}

/* After a death it waits for the respawn, so that the player sees what went wrong. */
static void react(Entity *self, World *world) {
    Reset *reset = entity_state(self);
    bool are_all_dead = !player_nearest(world, self->body.position, INFINITY),
         is_on = reset->input && world_signal(world, reset->input);
    if ((reset->were_all_dead && !are_all_dead) || (is_on && !reset->was_on))
        restore_contents(self, world);
    reset->was_on = is_on;
    reset->were_all_dead = are_all_dead;
}

/* It must be awake to notice a death. */
static void think(Entity *self, World *world) { entity_leave_zone(world, self); }

const EntityType RESET_TYPE = {
    .name = "reset",
    STATE(Reset, FIELDS),
    .size = {64, 64},
    .think = think,
    .react = react,
};
