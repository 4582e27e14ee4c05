/* A rigid box to push, shoot, stack and stand on. */
#include "game/entities.h"

typedef struct Crate {
    double mass, friction;
} Crate;

static const Field FIELDS[] = {
    {FIELD(Crate, mass), SETTING("1", 0.05, 1000, ""), .meaning = "A player's is 1"},
    {FIELD(Crate, friction), SETTING("0.7", 0, 10, ""), .meaning = "0 is ice"},
    {0},
};

static void spawn(Entity *self, World *world) {
    const Crate *crate = entity_state(self);
    Body *body = &self->body;
    body->kind = BODY_LOOSE;
    body->mass = crate->mass;
    body->friction = crate->friction;

    const Object *object = entity_object(world, self);
    if (!object || object->degrees == 0 || lesser(object->size.x, object->size.y) < 1) return;
    body->size = object->size;
    body->angle = radians_of(object->degrees);
    body->position =
        vec_add(box_centre(object_bounds(world->level, object)), vec(0, body->size.y / 2));
}

static void react(Entity *self, World *world) {
    if (self->body.position.y - vec_length(self->body.size) * 2 > level_bounds(world->level).max.y)
        entity_remove(self);
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    DrawItem sprite = draw_sprite_of(self, world, list);
    sprite.stretch = self->body.size;
    draw_add(list, sprite);
}

const EntityType CRATE_TYPE = {
    .name = "crate",
    STATE(Crate, FIELDS),
    .size = {16, 16},
    .sheet = "crate",
    .layer = LAYER_PROPS,
    .spawn = spawn,
    .react = react,
    .draw = draw,
};
