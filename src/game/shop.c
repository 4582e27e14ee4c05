#include "game/shop.h"

#include "game/entities/player.h"

static const double TAG_DEPTH = 12, COIN_WIDTH = 10;
static const Colour TAG = {24, 18, 38, 230};

bool shop_pay(Entity *player, int price) {
    Belongings *has = player_belongings(player);
    if (has->coins < price) return false;
    has->coins -= price;
    return true;
}

void shop_draw_price(DrawList *list, Vec2 feet, int price) {
    if (price == 0) return;
    const char *number = draw_keep(list, text_format("%d", price).text);
    double left = round(feet.x - (COIN_WIDTH + draw_text_size(list, number, 0).x) / 2);
    draw_add(list,
             (DrawItem){DRAW_BOX, LAYER_PLAYERS, .position = vec(left - 1, feet.y + 1),
                        .end = vec(2 * feet.x - left + 2, feet.y + TAG_DEPTH + 1), .colour = TAG});
    draw_add(list, (DrawItem){.layer = LAYER_PLAYERS,
                              .position = vec(left + COIN_WIDTH / 2, feet.y + TAG_DEPTH - 5),
                              .centred = true,
                              .sheet = "hud",
                              .clip = "coin"});
    draw_add(list, (DrawItem){DRAW_LABEL, LAYER_PLAYERS,
                              .position = vec(left + COIN_WIDTH + 1, feet.y + TAG_DEPTH),
                              .text = number, .colour = COLOUR_WHITE});
}
