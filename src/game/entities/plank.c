/* A long rigid box, to build with: a drawbridge, a catapult's arm or the blade of a wheel. */
#include "game/entities.h"

typedef struct Plank {
    double mass, friction;
} Plank;

static const Field FIELDS[] = {
    {FIELD(Plank, mass), SETTING("3", 0.05, 1000, ""), .meaning = "A player's is 1"},
    {FIELD(Plank, friction), SETTING("1", 0, 10, ""), .meaning = "0 is ice"},
    {0},
};

static const Colour WOOD = {168, 98, 70, 255}, EDGE = {26, 18, 40, 255};

static void spawn(Entity *self, World *world) {
    const Plank *plank = entity_state(self);
    Body *body = &self->body;
    body->kind = BODY_LOOSE;
    body->mass = plank->mass;
    body->friction = plank->friction;
    if (body->size.x >= body->size.y || body->outline.count) return;

    /* The sprite is laid out along the width, so an upright plank is a flat one that is turned. */
    body->position.y += (body->size.x - body->size.y) / 2;
    body->size = vec(body->size.y, body->size.x);
    body->angle += PI / 2;
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    if (self->body.outline.count) draw_outline(list, self, LAYER_PROPS, WOOD, EDGE);
    else draw_pieces(list, draw_sprite_of(self, world, list), self->body.size);
}

const EntityType PLANK_TYPE = {
    .name = "plank",
    STATE(Plank, FIELDS),
    .size = {48, 6},
    .takes_shape = true,
    .sheet = "plank",
    .layer = LAYER_PROPS,
    .spawn = spawn,
    .draw = draw,
};
