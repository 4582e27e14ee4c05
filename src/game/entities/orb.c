/* An orb gives back the air jumps and air dashes of a player who has used any, and then rests. */
#include "game/entities/player.h"

typedef struct Orb {
    double rest;
    int used_tick;
} Orb;

static const Field FIELDS[] = {
    {FIELD(Orb, rest), SETTING("2", 0, 3600, "s"), .meaning = "Until it can be used again"},
    {FIELD(Orb, used_tick)},
    {0},
};

static void spawn(Entity *self, World *world) {
    Orb *orb = entity_state(self);
    orb->used_tick = NEVER;
}

static bool is_ready(const Orb *orb, const World *world) {
    return clock_passed(world_clock(world), orb->used_tick, orb->rest);
}

static void touch(Entity *self, World *world, Entity *player) {
    Orb *orb = entity_state(self);
    if (!is_ready(orb, world) || !player_refresh(player)) return;
    orb->used_tick = world->state.tick;
    world_emit(world, "refreshed", self);
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    DrawItem sprite = draw_sprite_of(self, world, list);
    sprite.position = body_centre(&self->body);
    sprite.centred = true;
    if (!is_ready(entity_view(self), world)) sprite.clip = "spent";
    draw_add(list, sprite);
}

const EntityType ORB_TYPE = {
    .name = "orb",
    STATE(Orb, FIELDS),
    .size = {18, 18}, /* larger than it looks, so that a near miss counts */
    .sheet = "orb",
    .layer = LAYER_PROPS,
    .spawn = spawn,
    .touch = touch,
    .draw = draw,
};
