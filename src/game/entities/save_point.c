/* A save point saves the game when a player comes to it, and is a checkpoint for all of them. */
#include "game/entities/player.h"

typedef struct SavePoint {
    int touched_tick;
} SavePoint;

static const Field FIELDS[] = {{FIELD(SavePoint, touched_tick)}, {0}};

/* It saves again only after it has been left alone for this long. */
static const double REST_SECONDS = 0.5;

static void spawn(Entity *self, World *world) {
    SavePoint *point = entity_state(self);
    point->touched_tick = NEVER;
}

static void touch(Entity *self, World *world, Entity *player) {
    SavePoint *point = entity_state(self);
    if (clock_passed(world_clock(world), point->touched_tick, REST_SECONDS))
        world_save(world, self);
    point->touched_tick = world->state.tick;
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        if (world_player(world, slot))
            player_set_checkpoint(world_player(world, slot), self->body.position);
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    const SavePoint *point = entity_view(self);
    DrawItem sprite = draw_sprite_of(self, world, list);
    sprite.clip = point->touched_tick == NEVER ? "off" : "on";
    draw_add(list, sprite);
}

const EntityType SAVE_POINT_TYPE = {
    .name = "save_point",
    .aliases = "game_saver, save",
    STATE(SavePoint, FIELDS),
    .size = {16, 24},
    .sheet = "save_point",
    .layer = LAYER_SCENERY,
    .spawn = spawn,
    .touch = touch,
    .draw = draw,
};
