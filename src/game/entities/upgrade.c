/* A stand with one of the upgrades of assets/upgrades.ini. A player reads what it does, and presses
 * up to take it or buy it. It is then every player's, for good. */
#include "game/entities/player.h"
#include "game/shop.h"

typedef struct UpgradeStand {
    char gives[KIND_NAME_BYTES];
    bool for_sale;
    int instead_of;
    char shown[KIND_NAME_BYTES]; /* the upgrade that is on it */
} UpgradeStand;

static const Field FIELDS[] = {
    {FIELD(UpgradeStand, gives), .initial = "",
     .meaning = "Its upgrade. If that is empty or has been found, the map's seed picks one"},
    {FIELD(UpgradeStand, for_sale), .initial = "false",
     .meaning = "It costs the upgrade's price in coins"},
    {FIELD(UpgradeStand, instead_of), SETTING("0", 0, INT32_MAX, ""),
     .flags = FIELD_OBJECT | FIELD_ENTITY,
     .meaning = "It goes when this is taken. Two that name each other are a choice"},
    {FIELD(UpgradeStand, shown)},
    {0},
};

static const double READING_DISTANCE = 10, ICON_HEIGHT = 20, TEXT_HEIGHT = 34, TEXT_WIDTH = 170,
                    PADDING = 4;
static const Colour PANEL = {24, 18, 38, 230}, TITLE = {255, 201, 79, 255},
                    TOO_DEAR = {232, 76, 96, 255};
enum { TEXT_LAYER = 900 };

static const char *connect(Entity *self, World *world) {
    const UpgradeStand *stand = entity_state(self);
    return !*stand->gives || tuning_upgrade_named(&world->tuning, stand->gives)
               ? NULL
               : "gives names no upgrade of upgrades.ini";
}

static bool is_on_offer(const World *world, const char *name) {
    for (int i = 0; i < world->awake_count; i++) {
        const Entity *other = world->awake[i];
        if (entity_type(world, other) == &UPGRADE_TYPE &&
            text_is(((const UpgradeStand *)entity_view(other))->shown, name))
            return true;
    }
    return false;
}

/* Of the upgrades that nobody has and no other stand shows, the one that hashes lowest with the
 * map's seed and this stand. So finding one upgrade does not change what the other stands show. */
static const Upgrade *pick(const Entity *self, const World *world) {
    const Object *object = entity_object(world, self);
    uint64_t seed =
        hash_int(hash_text(0, level_text(world->level, "seed", "")), object ? object->id : 0);
    const Upgrade *best = NULL;
    for (int i = 0; tuning_upgrade(&world->tuning, i); i++) {
        const Upgrade *upgrade = tuning_upgrade(&world->tuning, i);
        if (!world_has_upgrade(world, upgrade->name) && !is_on_offer(world, upgrade->name) &&
            (!best || hash_text(seed, upgrade->name) < hash_text(seed, best->name)))
            best = upgrade;
    }
    return best;
}

/* Whether another stand, which has an upgrade on it, would go if this one went. */
static bool is_other_choice(const Entity *self, const World *world) {
    for (int i = 0; i < world->awake_count; i++) {
        const UpgradeStand *other = entity_view(world->awake[i]);
        if (entity_type(world, world->awake[i]) == &UPGRADE_TYPE && world->awake[i]->alive &&
            *other->shown && world_placed(world, other->instead_of) == self)
            return true;
    }
    return false;
}

static void think(Entity *self, World *world) {
    UpgradeStand *stand = entity_state(self);
    if (stand->instead_of && world_signal(world, stand->instead_of)) entity_remove(self);
    if (*stand->shown && !world_has_upgrade(world, stand->shown)) return;
    const Upgrade *upgrade = tuning_upgrade_named(&world->tuning, stand->gives);
    if (!upgrade || world_has_upgrade(world, upgrade->name)) upgrade = pick(self, world);
    snprintf(stand->shown, sizeof stand->shown, "%s", upgrade ? upgrade->name : "");
    if (!upgrade && !is_other_choice(self, world)) entity_remove(self);
}

static int price_of(const UpgradeStand *stand, const Upgrade *upgrade) {
    return stand->for_sale ? upgrade->price : 0;
}

static void touch(Entity *self, World *world, Entity *player) {
    const UpgradeStand *stand = entity_state(self);
    const Upgrade *upgrade = tuning_upgrade_named(&world->tuning, stand->shown);
    const Entity *other = world_placed(world, stand->instead_of);
    if (!upgrade || !(world_controls(world, player).pressed & BUTTON_UP) ||
        (other && other->doomed))
        return;
    if (!shop_pay(player, price_of(stand, upgrade))) {
        world_emit(world, "too_dear", self);
        return;
    }
    Lasting *lasting = world_lasting(world);
    ShortText found = text_format("%s", lasting->upgrades);
    text_add_item(&found, upgrade->name);
    snprintf(lasting->upgrades, sizeof lasting->upgrades, "%.*s", UPGRADE_LIST_BYTES - 1,
             found.text);
    world_emit(world, "upgraded", self);
    entity_remove(self);
}

static void draw_description(DrawList *list, Vec2 bottom, const Upgrade *upgrade,
                             const char *prompt, Colour prompt_colour) {
    const char *texts[] = {upgrade->title, upgrade->text, prompt};
    const Colour colours[] = {TITLE, COLOUR_WHITE, prompt_colour};
    Vec2 size = {0};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Vec2 own = draw_text_size(list, texts[i], TEXT_WIDTH);
        size = vec(greater(size.x, own.x), size.y + own.y + 1);
    }
    Box box = box_on_feet(bottom, size), panel = box_grow(box, PADDING);
    draw_add(list, (DrawItem){DRAW_BOX, TEXT_LAYER, .position = panel.min, .end = panel.max,
                              .colour = PANEL});
    for (int i = 0; i < COUNT_OF(texts); i++) {
        draw_add(list, (DrawItem){DRAW_PARAGRAPH, TEXT_LAYER, .position = box.min,
                                  .end = vec(box.min.x + TEXT_WIDTH, 0), .text = texts[i],
                                  .colour = colours[i]});
        box.min.y += draw_text_size(list, texts[i], TEXT_WIDTH).y + 1;
    }
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    const UpgradeStand *stand = entity_view(self);
    const Upgrade *upgrade = tuning_upgrade_named(&world->tuning, stand->shown);
    DrawItem sprite = draw_sprite_of(self, world, list);
    Vec2 feet = sprite.position;
    draw_add(list, sprite);
    if (!upgrade) return;
    double bob = round(1.5 * maths_sin(3 * draw_seconds_since(world, list->blend, 0)));
    draw_add(list, (DrawItem){.layer = LAYER_PROPS,
                              .position = vec(feet.x, feet.y - ICON_HEIGHT + bob),
                              .centred = true,
                              .sheet = UPGRADE_SHEET,
                              .clip = UNKNOWN_UPGRADE_CLIP,
                              .preferred_clip = upgrade->name});
    int price = price_of(stand, upgrade);
    shop_draw_price(list, feet, price);
    Entity *reader = player_nearest(world, body_centre(&self->body), READING_DISTANCE + 8);
    if (!reader) return;
    bool can_pay = player_belongings(reader)->coins >= price;
    draw_description(list, vec(feet.x, feet.y - TEXT_HEIGHT), upgrade,
                     !can_pay ? N_("Not enough coins")
                     : price  ? N_("{up} Buy")
                              : N_("{up} Take"),
                     can_pay ? COLOUR_WHITE : TOO_DEAR);
}

const EntityType UPGRADE_TYPE = {
    .name = "upgrade",
    STATE(UpgradeStand, FIELDS),
    .size = {24, 24},
    .is_collectable = true,
    .gives_upgrades = true,
    .lasts = true,
    .sheet = UPGRADE_SHEET,
    .layer = LAYER_SCENERY,
    .connect = connect,
    .think = think,
    .touch = touch,
    .draw = draw,
};
