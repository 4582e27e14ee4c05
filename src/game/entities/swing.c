/* A plank that hangs level from two rods. It is a real pendulum: a rider's weight and shots disturb
 * it, and a gentle push with each stroke keeps it going. */
#include "game/entities/swinging.h"

typedef struct Swing {
    double mass, length, sway;
    Vec2 hook; /* midway between the tops of the two rods */
} Swing;

static const Field FIELDS[] = {
    {FIELD(Swing, mass), SETTING("6", 0.1, 1000, ""), .meaning = "A player's is 1"},
    {FIELD(Swing, length), SETTING("80", 8, 10000, "px"), .meaning = "Of the rods"},
    {FIELD(Swing, sway), SETTING("30", -60, 60, "degrees"),
     .meaning = "How far it swings; it starts at the right, or at the left if this is negative"},
    {FIELD(Swing, hook)},
    {0},
};

static const double INSET = 3;

static Vec2 anchor_on(const Body *body, int side) {
    return vec(side * greater(1, body->size.x / 2 - INSET), 0);
}

static void spawn(Entity *self, World *world) {
    Swing *swing = entity_state(self);
    Body *body = &self->body;
    body->kind = BODY_LOOSE;
    body->mass = swing->mass;
    body->friction = 1;
    swing->hook = swinging_pull_aside(body, swing->length, swing->sway);
    for (int side = -1; side <= 1; side += 2)
        physics_join(&world->physics,
                     (Joint){JOINT_ROD, body->id, NO_BODY, anchor_on(body, side),
                             vec_add(swing->hook, anchor_on(body, side)), swing->length});
}

static void think(Entity *self, World *world) {
    const Swing *swing = entity_state(self);
    swinging_keep_going(&self->body, world, swing->hook, swing->length, swing->sway);
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    const Swing *swing = entity_view(self);
    for (int side = -1; side <= 1; side += 2) {
        Vec2 anchor = anchor_on(&self->body, side), hook = vec_add(swing->hook, anchor);
        draw_add(list, (DrawItem){.kind = DRAW_LINE,
                                  .position = hook,
                                  .end = draw_point_on(self, list->blend, anchor),
                                  .colour = ROPE_COLOUR});
        draw_add(list,
                 (DrawItem){.position = hook, .centred = true, .sheet = "pivot", .clip = "ring"});
    }
    draw_pieces(list, draw_sprite_of(self, world, list), self->body.size);
}

static Box draw_area(const Entity *self, const World *world) {
    const Swing *swing = entity_view(self);
    return box_around(swing->hook, self->body.size);
}

const EntityType SWING_TYPE = {
    .name = "swing",
    STATE(Swing, FIELDS),
    .size = {48, 6},
    .flies = true,
    .sheet = "plank",
    .layer = LAYER_PROPS,
    .spawn = spawn,
    .think = think,
    .draw = draw,
    .draw_area = draw_area,
};
