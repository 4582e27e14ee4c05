/* A plank on a pivot. What lands on one end throws what lies on the other. */
#include "game/entities.h"

typedef struct Seesaw {
    double mass, tilt;
    Vec2 pivot;
} Seesaw;

static const Field FIELDS[] = {
    {FIELD(Seesaw, mass), SETTING("3", 0.1, 1000, ""), .meaning = "A player's is 1"},
    {FIELD(Seesaw, tilt), SETTING("20", 0, 45, "degrees"), .meaning = "How far it tips either way"},
    {FIELD(Seesaw, pivot)},
    {0},
};

static const double STAND_HEIGHT = 16;

static void spawn(Entity *self, World *world) {
    Seesaw *seesaw = entity_state(self);
    Body *body = &self->body;
    body->kind = BODY_LOOSE;
    body->mass = seesaw->mass;
    body->friction = 1;
    body->drag = 1;
    /* Hung from its top face, it comes level again by its own weight. */
    Vec2 top = vec(0, -body->size.y / 2);
    seesaw->pivot = vec_add(body_centre(body), top);
    physics_join(&world->physics, (Joint){JOINT_PIVOT, body->id, NO_BODY, top, seesaw->pivot});
    physics_join(&world->physics,
                 (Joint){JOINT_TILT, body->id, NO_BODY, .length = radians_of(seesaw->tilt)});
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    const Seesaw *seesaw = entity_view(self);
    draw_add(list, (DrawItem){.layer = LAYER_SCENERY,
                              .position =
                                  vec_add(seesaw->pivot, vec(0, self->body.size.y + STAND_HEIGHT)),
                              .sheet = "pivot",
                              .clip = "stand"});
    draw_pieces(list, draw_sprite_of(self, world, list), self->body.size);
}

const EntityType SEESAW_TYPE = {
    .name = "seesaw",
    STATE(Seesaw, FIELDS),
    .size = {96, 6},
    .sheet = "plank",
    .layer = LAYER_PROPS,
    .spawn = spawn,
    .draw = draw,
};
