/* The see-saw's plank and pivot. */
#include "game/entities/seesaw.h"

static const Field FIELDS[] = {
    {FIELD(Seesaw, mass), SETTING("3", 0.1, 1000, ""), .meaning = "A player's is 1"},
    {FIELD(Seesaw, tilt), SETTING("20", 0, 45, "degrees"), .meaning = "How far it tips either way"},
    {FIELD(Seesaw, offset), SETTING("0", -1000, 1000, "px"), .flags = FIELD_OMIT_ZERO,
     .meaning = "How far east of its middle the pivot is; the longer end rests low"},
    {FIELD(Seesaw, weight), SETTING("0", 0, INT32_MAX, ""),
     .flags = FIELD_OBJECT | FIELD_ENTITY | FIELD_OMIT_ZERO,
     .meaning = "A loose body above one end, which falls when a player is on the other"},
    {FIELD(Seesaw, throw_height), SETTING("192", 1, 10000, "px"),
     .meaning = "How far above the pivot the weight throws a player's feet"},
    {FIELD(Seesaw, pivot)},
    {FIELD(Seesaw, hook)},
    {FIELD_AS("winch", Seesaw, winch.phase), .flags = FIELD_STEP | FIELD_OMIT_ZERO},
    {FIELD_AS("winch_tick", Seesaw, winch.since), .flags = FIELD_OMIT_ZERO},
    {0},
};

static void spawn(Entity *self, World *world) {
    Seesaw *seesaw = entity_state(self);
    Body *body = &self->body;
    body->kind = BODY_LOOSE;
    body->mass = seesaw->mass;
    body->friction = 1;
    body->drag = 1;
    /* Hung from its top face, it comes level again by its own weight. */
    Vec2 top = vec(seesaw->offset, -body->size.y / 2);
    seesaw->pivot = vec_add(body_centre(body), top);
    physics_join(&world->physics, (Joint){JOINT_PIVOT, body->id, NO_BODY, top, seesaw->pivot});
    physics_join(&world->physics,
                 (Joint){JOINT_TILT, body->id, NO_BODY, .length = radians_of(seesaw->tilt)});
}

static const char *connect(Entity *self, World *world) {
    const Seesaw *seesaw = entity_view(self);
    if (fabs(seesaw->offset) > self->body.size.x / 2)
        return "the see-saw's 'offset' puts its pivot off the end of its plank";
    return winch_connect(self, world);
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    const Seesaw *seesaw = entity_view(self);
    winch_draw(seesaw, world, list);
    draw_add(list, (DrawItem){.layer = LAYER_SCENERY,
                              .position = vec_add(seesaw->pivot,
                                                  vec(0, self->body.size.y + SEESAW_STAND_HEIGHT)),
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
    .connect = connect,
    .think = winch_think,
    .react = winch_react,
    .draw = draw,
    .draw_area = winch_draw_area,
};
