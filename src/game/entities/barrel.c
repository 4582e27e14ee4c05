/* A round rigid body, which rolls. */
#include "game/entities.h"

typedef struct Barrel {
    double mass, friction, drag;
} Barrel;

static const Field FIELDS[] = {
    {FIELD(Barrel, mass), SETTING("1", 0.05, 1000, ""), .meaning = "A player's is 1"},
    {FIELD(Barrel, friction), SETTING("0.7", 0, 10, ""),
     .meaning = "At 0 it slides, and does not roll"},
    {FIELD(Barrel, drag), SETTING("0.25", 0, 100, "1/s"),
     .meaning = "The part of its speed that it loses in a second; at 0 it rolls for ever"},
    {0},
};

static void spawn(Entity *self, World *world) {
    const Barrel *barrel = entity_state(self);
    Body *body = &self->body;
    double diameter = lesser(body->size.x, body->size.y);
    body->kind = BODY_LOOSE;
    body->outline = (Outline){.is_round = true};
    body->size = vec(diameter, diameter);
    body->mass = barrel->mass;
    body->friction = barrel->friction;
    body->drag = barrel->drag;
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    DrawItem sprite = draw_sprite_of(self, world, list);
    sprite.stretch = self->body.size;
    if (self->body.size.x > 1.5 * BARREL_TYPE.size.x) sprite.sheet = "barrel_large";
    draw_add(list, sprite);
}

const EntityType BARREL_TYPE = {
    .name = "barrel",
    STATE(Barrel, FIELDS),
    .size = {16, 16},
    .takes_shape = true,
    .sheet = "barrel",
    .layer = LAYER_PROPS,
    .spawn = spawn,
    .draw = draw,
};
