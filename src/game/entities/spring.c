/* A spring throws a player to an exact height. */
#include "game/entities/player.h"

typedef struct Spring {
    double height;
    int bounced_tick;
} Spring;

static const Field FIELDS[] = {
    {FIELD(Spring, height), SETTING("112", 1, 10000, "px"),
     .meaning = "How far above its base it throws the feet"},
    {FIELD(Spring, bounced_tick), .flags = FIELD_COSMETIC},
    {0},
};

static const double BOUNCE_SECONDS = 0.5;

static void spawn(Entity *self, World *world) {
    Spring *spring = entity_state(self);
    spring->bounced_tick = NEVER;
}

static void touch(Entity *self, World *world, Entity *player) {
    Spring *spring = entity_state(self);
    if (player_is_rising(player)) return;
    double head_start = self->body.position.y - player->body.position.y;
    player_throw(player, world, greater(1, spring->height - head_start));
    spring->bounced_tick = world->state.tick;
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    const Spring *spring = entity_view(self);
    DrawItem sprite = draw_sprite_of(self, world, list);
    double seconds = draw_seconds_since(world, list->blend, spring->bounced_tick);
    if (seconds < BOUNCE_SECONDS) {
        sprite.clip = "bounce";
        sprite.seconds = seconds;
    }
    draw_add(list, sprite);
}

const EntityType SPRING_TYPE = {
    .name = "spring",
    STATE(Spring, FIELDS),
    .size = {14, 8},
    .sheet = "spring",
    .layer = LAYER_PROPS,
    .spawn = spawn,
    .touch = touch,
    .draw = draw,
};
