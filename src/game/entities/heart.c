/* A heart gives back a point of health. A player at full health leaves it where it is. One with a
 * price is bought by pressing up. */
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

static const double REACH = 12, PROMPT_HEIGHT = 24;

static bool is_hurt(const Entity *player, const World *world) {
    return player->health < game_tuning(world)->player.health;
}

static void touch(Entity *self, World *world, Entity *player) {
    const Heart *heart = entity_state(self);
    if (!is_hurt(player, world) ||
        (heart->price && !(world_controls(world, player).pressed & BUTTON_UP)))
        return;
    if (!shop_pay(player, heart->price)) {
        world_emit(world, "too_dear", self);
        return;
    }
    player->health++;
    world_emit(world, "healed", self);
    entity_remove(self);
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    const Heart *heart = entity_view(self);
    draw_add(list, draw_sprite_of(self, world, list));
    shop_draw_price(list, self->body.position, heart->price);
    const Entity *buyer =
        heart->price ? player_nearest(world, body_centre(&self->body), REACH) : NULL;
    if (buyer && is_hurt(buyer, world))
        draw_add(list, (DrawItem){DRAW_TEXT, LAYER_PLAYERS,
                                  .position = vec_add(self->body.position, vec(0, -PROMPT_HEIGHT)),
                                  .text = N_("{up} Buy"), .colour = COLOUR_WHITE});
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
