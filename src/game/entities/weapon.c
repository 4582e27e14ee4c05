/* A pick-up that gives a kind of shot, with that kind's `ammo`. It replaces a picked-up weapon of
 * another kind, and adds ammunition to one of the same kind. */
#include <string.h>

#include "game/entities/player.h"

typedef struct Weapon {
    char shot[KIND_NAME_BYTES];
} Weapon;

static const Field FIELDS[] = {
    {FIELD(Weapon, shot), .initial = "scatter", .flags = FIELD_KIND,
     .meaning = "The kind of shot that it gives"},
    {0},
};

static const int MOST_AMMO = 1000000;

static void touch(Entity *self, World *world, Entity *player) {
    const Weapon *weapon = entity_state(self);
    Belongings *has = player_belongings(player);
    int kind = tuning_kind_named(&world->tuning, weapon->shot);
    if (kind == NO_KIND) return;
    int kept = text_is(has->weapon, weapon->shot) ? has->ammo : 0;
    memcpy(has->weapon, weapon->shot, sizeof has->weapon);
    has->ammo = lesser_int(MOST_AMMO, kept + shot_kind_at(&world->tuning, kind)->ammo);
    has->is_drawn = true;
    world_emit(world, "armed", self);
    entity_remove(self);
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    const Weapon *weapon = entity_view(self);
    DrawItem sprite = draw_sprite_of(self, world, list);
    sprite.clip = weapon->shot;
    draw_add(list, sprite);
}

const EntityType WEAPON_TYPE = {
    .name = "weapon",
    STATE(Weapon, FIELDS),
    .size = {16, 16},
    .is_collectable = true,
    .lasts = true,
    .sheet = "weapon",
    .layer = LAYER_PROPS,
    .touch = touch,
    .draw = draw,
};
