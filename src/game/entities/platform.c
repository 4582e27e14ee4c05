/* A moving platform, which follows a Track. */
#include "game/entities.h"

typedef struct Platform {
    Track track;
    bool one_way;
} Platform;

static const Field FIELDS[] = {
    {FIELD_GROUP_AS("", Platform, track, TRACK_FIELDS)},
    {FIELD(Platform, one_way), .initial = "false",
     .meaning = "It can be jumped through from below"},
    {0},
};

static void spawn(Entity *self, World *world) {
    Platform *platform = entity_state(self);
    self->body.kind = BODY_PLATFORM;
    self->body.one_way = platform->one_way;
    track_begin(&platform->track, self, world, self->body.size.y);
}

static void think(Entity *self, World *world) {
    Platform *platform = entity_state(self);
    track_move_platform(&platform->track, self, world);
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    draw_pieces(list, draw_sprite_of(self, world, list), self->body.size);
}

const EntityType PLATFORM_TYPE = {
    .name = "platform",
    STATE(Platform, FIELDS),
    .size = {48, 8},
    .sheet = "platform",
    .layer = LAYER_PROPS,
    .spawn = spawn,
    .think = think,
    .draw = draw,
};
