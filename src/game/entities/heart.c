/* A heart gives back a point of health. A player at full health, or who cannot pay for it, leaves
 * it where it is. */
#include "game/entities.h"
#include "game/shop.h"

typedef struct Heart {
    int price;
} Heart;

static const Field FIELDS[] = {
    {FIELD(Heart, price), SETTING("0", 0, 1000000, ""), .flags = FIELD_OMIT_ZERO,
     .meaning = "The coins that it costs"},
    {0},
};

static void touch(Entity *self, World *world, Entity *player) {
    const Heart *heart = entity_state(self);
    if (player->health >= game_tuning(world)->player.health || !shop_pay(player, heart->price))
        return;
    player->health++;
    world_emit(world, "healed", self);
    entity_remove(self);
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    const Heart *heart = entity_view(self);
    draw_add(list, draw_sprite_of(self, world, list));
    shop_draw_price(list, self->body.position, heart->price);
}

const EntityType HEART_TYPE = {
    .name = "heart",
    STATE(Heart, FIELDS),
    .size = {10, 10},
    .is_collectable = true,
    .sheet = "heart",
    .layer = LAYER_PROPS,
    .touch = touch,
    .draw = draw,
};
