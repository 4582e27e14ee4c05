/* What stays on the screen: each player's hearts, coins and weapon, and a boss's health. */
#include "game/entities/player.h"

enum { HUD_LAYER = 1000, MOST_HEARTS = 10 };

static const double MARGIN = 6, ICON = 10, ROW = 17;
static const Vec2 BAR = {160, 4};
static const Colour BAR_EDGE = {24, 18, 38, 255}, BAR_FILL = {232, 76, 96, 255};

/* add_icon and add_number draw at `pen`, which is on the bottom of the row, and move it to the
 * right. */
static void add_icon(DrawList *list, Vec2 *pen, const char *sheet, const char *clip, double width) {
    draw_add(list, (DrawItem){.layer = HUD_LAYER,
                              .fixed = true,
                              .position = vec(pen->x + width / 2, pen->y - ICON / 2),
                              .centred = true,
                              .sheet = sheet,
                              .clip = clip});
    pen->x += width;
}

static void add_number(DrawList *list, Vec2 *pen, int number) {
    draw_add(list, (DrawItem){.kind = DRAW_LABEL,
                              .layer = HUD_LAYER,
                              .fixed = true,
                              .position = vec(pen->x + 2, pen->y + 1),
                              .text = draw_keep(list, text_format("%d", number).text),
                              .colour = COLOUR_WHITE});
    pen->x += 2.4 * ICON;
}

static void add_player(DrawList *list, Vec2 pen, const World *world, Entity *player) {
    const Belongings *has = player_belongings(player);
    int most = game_tuning(world)->player.health;
    if (world_players(world) != 1U << player->handle.index) {
        add_icon(list, &pen, "hud", "marker", ICON);
        list->items[list->count - 1].colour = player_colour(player->handle.index);
    }
    for (int i = 0; i < (most > MOST_HEARTS ? 1 : most); i++)
        add_icon(list, &pen, "hud", i < player->health ? "heart" : "heart_empty", ICON);
    if (most > MOST_HEARTS) add_number(list, &pen, player->health);
    pen.x += MARGIN;
    add_icon(list, &pen, "hud", "coin", ICON);
    add_number(list, &pen, has->coins);
    if (has->gems) add_icon(list, &pen, "hud", "gem", ROW);
    for (int i = 0; i < lesser_int(game_lasting(world)->keys, MOST_HEARTS); i++)
        add_icon(list, &pen, "key", "idle", ICON);
    if (!has->is_drawn) return;
    add_icon(list, &pen, WEAPON_TYPE.sheet, has->weapon, ROW - 1);
    add_number(list, &pen, has->ammo);
}

void hud_draw(const World *world, DrawList *list) {
    int row = 0;
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        if (world_player(world, slot))
            add_player(list, vec(MARGIN, MARGIN + ICON + ROW * row++), world,
                       world_player(world, slot));
}

static void add_box(DrawList *list, Box box, Colour colour) {
    draw_add(list, (DrawItem){.kind = DRAW_BOX,
                              .layer = HUD_LAYER,
                              .fixed = true,
                              .position = box.min,
                              .end = box.max,
                              .colour = colour});
}

void hud_draw_bar(DrawList *list, double part) {
    Box bar = box_on_feet(vec(SCREEN_CENTRE.x, SCREEN_HEIGHT - MARGIN), BAR);
    add_box(list, box_grow(bar, 1), BAR_EDGE);
    bar.max.x = bar.min.x + ceil(BAR.x * part);
    add_box(list, bar, BAR_FILL);
}
