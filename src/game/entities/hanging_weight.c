/* An iron weight on a chain, placed by its hook. It is a real pendulum, but any roll sends it to
 * the same height, so that it can be aimed. Without power it is winched up out of reach. */
#include "game/entities.h"

typedef struct HangingWeight {
    int power;
    double length, rise, mass;
    Vec2 hook;
    bool is_lowered;
    int struck_tick;
} HangingWeight;

static const Field FIELDS[] = {
    {FIELD(HangingWeight, length), SETTING("128", 32, 1000, "px"),
     .meaning = "From the hook to the weight's centre"},
    {FIELD(HangingWeight, rise), SETTING("100", 1, 1000, "px"),
     .meaning = "How high a roll swings it"},
    {FIELD(HangingWeight, mass), SETTING("6", 0.1, 1000, ""), .meaning = "A player's is 1"},
    {FIELD(HangingWeight, power), SETTING("0", 0, INT32_MAX, ""),
     .flags = FIELD_OBJECT | FIELD_ENTITY,
     .meaning = "It is let down only while this switch or the like is on"},
    {FIELD(HangingWeight, hook)},
    {FIELD(HangingWeight, is_lowered)},
    {FIELD(HangingWeight, struck_tick)},
    {0},
};

static const double WINCH_SPEED = 110; /* px/s */
/* After its swing out it is braked, so that it is soon still for another try. */
static const double FREE_SECONDS = 0.7, BRAKING_DRAG = 3;
static const double LINK_SPACING = 6, DOT_SPACING = 12; /* px */

static Vec2 feet_at_depth(const Entity *self, double depth) {
    const HangingWeight *weight = entity_view(self);
    return vec_add(weight->hook, vec(0, depth + self->body.size.y / 2));
}

static void spawn(Entity *self, World *world) {
    HangingWeight *weight = entity_state(self);
    Body *body = &self->body;
    weight->hook = body->position;
    weight->struck_tick = NEVER;
    weight->is_lowered = !weight->power;
    body->kind = BODY_LOOSE;
    body->outline = (Outline){.is_round = true};
    body->mass = weight->mass;
    body->position = feet_at_depth(self, weight->is_lowered ? weight->length : body->size.y / 2);
    physics_join(&world->physics,
                 (Joint){JOINT_ROPE, body->id, NO_BODY, vec(0, 0), weight->hook, weight->length});
}

/* On the winch it has no body, so it crushes nobody. Returns whether it has arrived. */
static bool winch(Entity *self, const World *world, double depth) {
    Body *body = &self->body;
    Vec2 way = vec_sub(feet_at_depth(self, depth), body->position);
    double step = WINCH_SPEED * clock_dt(world_clock(world));
    bool arrives = vec_length(way) <= step;
    body->kind = BODY_NONE;
    body->velocity = vec(0, 0);
    body->moved = arrives ? way : vec_scale(vec_unit(way), step);
    body->position = vec_add(body->position, body->moved);
    return arrives;
}

static void react(Entity *self, World *world) {
    HangingWeight *weight = entity_state(self);
    bool has_power = !weight->power || world_signal(world, weight->power);
    if (!has_power || !weight->is_lowered)
        weight->is_lowered =
            winch(self, world, has_power ? weight->length : self->body.size.y / 2) && has_power;
    if (weight->is_lowered) self->body.kind = BODY_LOOSE;
    self->intangible = !weight->is_lowered;
    bool is_free = clock_within(world_clock(world), weight->struck_tick, FREE_SECONDS);
    self->body.drag = is_free ? 0 : BRAKING_DRAG;
}

static void hit(Entity *self, World *world, const Hit *blow) {
    HangingWeight *weight = entity_state(self);
    if (!blow->is_impact || blow->shot.owner.index >= MAX_PLAYERS) return;
    Vec2 chain = vec_sub(body_centre(&self->body), weight->hook);
    double left_to_rise = greater(0, weight->rise - (weight->length - chain.y));
    double speed = sqrt(2 * game_tuning(world)->world.gravity * left_to_rise);
    self->body.velocity =
        vec_scale(vec_unit(vec(chain.y, -chain.x)), speed * sign_of(blow->direction.x));
    self->body.drag = 0;
    weight->struck_tick = world->state.tick;
    world_emit(world, "weight_struck", self);
}

static void add_part(DrawList *list, const char *clip, Vec2 centre, int layer) {
    draw_add(list, (DrawItem){.layer = layer,
                              .position = centre,
                              .centred = true,
                              .sheet = "boss_parts",
                              .clip = clip});
}

/* Dots mark its swing, to show what it will hit. */
static void draw_arc(const HangingWeight *weight, const World *world, DrawList *list) {
    for (int side = -1; side <= 1; side += 2) {
        for (int dot = 2; dot * DOT_SPACING < weight->length * PI / 2; dot++) {
            Vec2 chain = vec_rotate(vec(0, weight->length),
                                    vec_rotation(side * dot * DOT_SPACING / weight->length));
            Vec2 point = vec_add(weight->hook, chain);
            if (weight->length - chain.y > weight->rise ||
                !flight_is_clear(&world->physics.scene, vec_along(weight->hook, chain, 0.1), point))
                break;
            add_part(list, "dot", point, LAYER_SCENERY);
        }
    }
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    const HangingWeight *weight = entity_view(self);
    Vec2 centre = draw_point_on(self, list->blend, vec(0, 0)), up = vec_sub(weight->hook, centre);
    if (weight->is_lowered) draw_arc(weight, world, list);
    for (int link = 2; link * LINK_SPACING < lesser(vec_length(up), weight->length); link++)
        add_part(list, "link", vec_along(centre, vec_unit(up), link * LINK_SPACING), LAYER_PROPS);
    bool is_fast = vec_length(self->body.velocity) >= game_tuning(world)->world.impact_speed;
    add_part(list, is_fast ? "weight_fast" : "weight", centre, LAYER_PROPS);
}

const EntityType HANGING_WEIGHT_TYPE = {
    .name = "hanging_weight",
    STATE(HangingWeight, FIELDS),
    .size = {24, 24},
    .flies = true,
    .layer = LAYER_PROPS,
    .spawn = spawn,
    .react = react,
    .hit = hit,
    .draw = draw,
};
