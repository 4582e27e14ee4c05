/* A rigid box, or a convex polygon, to push, shoot, stack and stand on. */
#include "game/entities.h"

typedef struct Crate {
    double mass, friction;
} Crate;

static const Field FIELDS[] = {
    {FIELD(Crate, mass), SETTING("1", 0.05, 1000, ""), .meaning = "A player's is 1"},
    {FIELD(Crate, friction), SETTING("0.7", 0, 10, ""), .meaning = "0 is ice"},
    {0},
};

static const Colour WOOD = {214, 149, 92, 255}, EDGE = {26, 18, 40, 255};

static void spawn(Entity *self, World *world) {
    const Crate *crate = entity_state(self);
    Body *body = &self->body;
    body->kind = BODY_LOOSE;
    body->mass = crate->mass;
    body->friction = crate->friction;
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    DrawItem sprite = draw_sprite_of(self, world, list);
    sprite.stretch = self->body.size;
    if (self->body.outline.count) draw_outline(list, self, LAYER_PROPS, WOOD, EDGE);
    else draw_add(list, sprite);
}

const EntityType CRATE_TYPE = {
    .name = "crate",
    STATE(Crate, FIELDS),
    .size = {16, 16},
    .takes_shape = true,
    .sheet = "crate",
    .layer = LAYER_PROPS,
    .spawn = spawn,
    .draw = draw,
};
