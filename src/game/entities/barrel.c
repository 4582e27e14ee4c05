/* A round rigid body, which rolls. */
#include "game/entities.h"
#include "game/impact.h"

typedef struct Barrel {
    double mass, friction, drag, hit_speed;
} Barrel;

static const Field FIELDS[] = {
    {FIELD(Barrel, mass), SETTING("1", 0.05, 1000, ""), .meaning = "A player's is 1"},
    {FIELD(Barrel, friction), SETTING("0.7", 0, 10, ""),
     .meaning = "At 0 it slides, and does not roll"},
    {FIELD(Barrel, drag), SETTING("0.25", 0, 100, "1/s"),
     .meaning = "The part of its speed that it loses in a second; at 0 it rolls for ever"},
    {FIELD(Barrel, hit_speed), SETTING("0", 0, 10000, "px/s"), .flags = FIELD_OMIT_ZERO,
     .meaning = "At this speed it bowls enemies over and rolls on; 0 is never"},
    {0},
};

static const double BOWLING_POWER = 2.5;

static void spawn(Entity *self, World *world) {
    const Barrel *barrel = entity_state(self);
    Body *body = &self->body;
    body_make_round(body);
    body->mass = barrel->mass;
    body->friction = barrel->friction;
    body->drag = barrel->drag;
}

static void bowl_enemies(const Entity *self, World *world) {
    Vec2 ahead = impact_look_ahead(world, self->body.velocity);
    Query query = {box_swept(body_box(&self->body), ahead)};
    for (Entity *target; (target = impact_next_target(world, self, &query));)
        if (target->team == TEAM_ENEMIES)
            impact_hit(world, self, target, ahead, BOWLING_DAMAGE, BOWLING_POWER);
}

static void react(Entity *self, World *world) {
    const Barrel *barrel = entity_view(self);
    if (barrel->hit_speed > 0 && vec_length(self->body.velocity) >= barrel->hit_speed)
        bowl_enemies(self, world);
    if (entity_has_fallen_out(world, self)) entity_remove(self);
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
    .react = react,
    .draw = draw,
};
