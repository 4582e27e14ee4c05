/* A loose block of masonry, too heavy for a player to move. Stack them into a wall for a wrecking
 * ball to knock down. One that is drawn as an ellipse is a millstone, which rolls. */
#include "game/entities.h"

typedef struct Stone {
    double mass;
} Stone;

static const Field FIELDS[] = {
    {FIELD(Stone, mass), SETTING("30", 0.05, 1000, ""), .meaning = "A player's is 1"},
    {0},
};

static const double FRICTION = 0.7, ROLLING_DRAG = 0.02;
static const Colour MASONRY = {150, 130, 170, 255}, EDGE = {26, 18, 40, 255};

static void spawn(Entity *self, World *world) {
    const Stone *stone = entity_state(self);
    self->body.kind = BODY_LOOSE;
    self->body.mass = stone->mass;
    self->body.friction = FRICTION;
    const Object *object = entity_object(world, self);
    if (!object || object->shape != SHAPE_ELLIPSE) return;
    body_make_round(&self->body);
    self->body.drag = ROLLING_DRAG;
}

static void hit(Entity *self, World *world, const Hit *hit) {
    const Entity *striker = world_entity(world, hit->shot.owner);
    if (hit->is_impact && striker && striker->body.mass > self->body.mass)
        world_emit(world, "smashed", self);
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    DrawItem sprite = draw_sprite_of(self, world, list);
    sprite.stretch = self->body.size;
    if (self->body.outline.is_round) sprite.sheet = "millstone";
    if (self->body.outline.count) draw_outline(list, self, LAYER_PROPS, MASONRY, EDGE);
    else draw_add(list, sprite);
}

const EntityType STONE_TYPE = {
    .name = "stone",
    STATE(Stone, FIELDS),
    .size = {24, 24},
    .takes_shape = true,
    .sheet = "stone",
    .layer = LAYER_PROPS,
    .spawn = spawn,
    .hit = hit,
    .draw = draw,
};
