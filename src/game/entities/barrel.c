/* A round rigid body, which rolls. */
#include "game/entities.h"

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

enum { BOWLING_DAMAGE = 4, MOST_TARGETS = 8 };

static const double BOWLING_POWER = 2.5, LOOK_AHEAD_TICKS = 2;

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

/* It looks a little ahead, so that an enemy is thrown clear before it can slow the barrel. */
static void bowl_enemies(const Entity *self, World *world) {
    const Body *body = &self->body;
    Vec2 ahead = vec_scale(body->velocity, LOOK_AHEAD_TICKS * clock_dt(world_clock(world)));
    Entity *found[MOST_TARGETS];
    int count = world_query(world, box_swept(body_box(body), ahead), NULL, found, MOST_TARGETS);
    for (int i = 0; i < count; i++)
        if (found[i]->team == TEAM_ENEMIES && entity_takes_hits(world, found[i]))
            hit_apply(world, &(Hit){.shot.owner = self->handle,
                                    .target = found[i]->handle,
                                    .point = body_centre(&found[i]->body),
                                    .direction = vec_unit(ahead),
                                    .damage = BOWLING_DAMAGE,
                                    .knockback = BOWLING_POWER,
                                    .is_impact = true});
}

/* The engine removes a body that has fallen out of the map only if its type has no `react`. */
static void react(Entity *self, World *world) {
    const Barrel *barrel = entity_view(self);
    const Body *body = &self->body;
    if (barrel->hit_speed > 0 && vec_length(body->velocity) >= barrel->hit_speed)
        bowl_enemies(self, world);
    double depth = body->position.y - level_bounds(world->level).max.y;
    if (depth > 2 * vec_length(body->size) && !physics_is_jointed(&world->physics, body->id))
        entity_remove(self);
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
