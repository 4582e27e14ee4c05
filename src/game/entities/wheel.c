/* A wheel that fills its ellipse, with paddles that stay level and can be jumped through from
 * below. A motor turns it, or else its riders' weight does. The hub is its first entity, and each
 * paddle is another. */
#include "game/entities.h"

typedef struct Wheel {
    double mass, speed, drag;
    int power;
    double radius;
} Wheel;

static const Field FIELDS[] = {
    {FIELD(Wheel, mass), SETTING("60", 1, 1000, ""), .meaning = "Of its rim; a player's is 1"},
    {FIELD(Wheel, speed), SETTING("30", -360, 360, "degrees/s"),
     .meaning = "Of its motor, clockwise; at 0 it has none, and turns freely"},
    {FIELD(Wheel, drag), SETTING("0", 0, 100, "1/s"),
     .meaning = "The part of its speed that it loses in a second"},
    {FIELD(Wheel, power), SETTING("0", 0, INT32_MAX, ""), .flags = FIELD_OBJECT | FIELD_ENTITY,
     .meaning = "Its motor turns only while this switch or the like is on"},
    {FIELD(Wheel, radius)},
    {0},
};

static const Vec2 HUB_SIZE = {12, 12}, PADDLE_SIZE = {36, 6};
static const double PADDLE_MASS = 1;
static const double MOTOR_LOAD = 0.15; /* the part of the rim's mass that the motor can lift */
/* The radii that the two sheets are drawn for. One that is nearer the second has eight paddles. */
static const double SMALL_RADIUS = 48, LARGE_RADIUS = 104;

static double radius_of(const Level *level, const Object *object) {
    double drawn = box_size(object_bounds(level, object)).x / 2;
    return drawn > HUB_SIZE.x ? drawn : SMALL_RADIUS;
}

static bool is_large(double radius) { return radius > (SMALL_RADIUS + LARGE_RADIUS) / 2; }

static int count_parts(const Level *level, const Object *object) {
    return 1 + (is_large(radius_of(level, object)) ? 8 : 4);
}

/* The hub is made so heavy that it is as hard to turn as the rim would be. */
static void spawn_hub(Entity *self, World *world, Vec2 axle) {
    const Wheel *wheel = entity_state(self);
    Body *body = &self->body;
    body->size = HUB_SIZE;
    body->outline = (Outline){.is_round = true};
    body->position = vec_add(axle, vec(0, HUB_SIZE.y / 2));
    body->mass = wheel->mass * wheel->radius * wheel->radius / body_moment(body);
    physics_join(&world->physics, (Joint){JOINT_PIVOT, body->id, NO_BODY, vec(0, 0), axle});
    double load = MOTOR_LOAD * wheel->mass * greater(1, game_tuning(world)->world.gravity);
    if (wheel->speed != 0)
        physics_join(&world->physics,
                     (Joint){JOINT_MOTOR, body->id, NO_BODY, .owner = self->handle.index,
                             .torque = load * wheel->radius});
}

static void spawn_paddle(Entity *self, World *world, const Body *hub, Vec2 spoke) {
    Body *body = &self->body;
    body->size = PADDLE_SIZE;
    body->position = vec_add(vec_add(body_centre(hub), spoke), vec(0, PADDLE_SIZE.y / 2));
    body->mass = PADDLE_MASS;
    physics_join(&world->physics, (Joint){JOINT_PIVOT, body->id, hub->id, vec(0, 0), spoke});
    physics_join(&world->physics, (Joint){JOINT_TILT, body->id, NO_BODY});
}

static void spawn(Entity *self, World *world) {
    Wheel *wheel = entity_state(self);
    const Object *object = entity_object(world, self);
    if (!object) return;
    int part = entity_part(world, self), paddles = count_parts(world->level, object) - 1;
    wheel->radius = radius_of(world->level, object);
    self->body.kind = BODY_LOOSE;
    self->body.one_way = true;
    self->body.friction = 1;
    self->body.drag = wheel->drag;
    if (part == 0) spawn_hub(self, world, box_centre(object_bounds(world->level, object)));
    else
        spawn_paddle(self, world, &self[-part].body,
                     vec_scale(vec_rotation(2 * PI * part / paddles), wheel->radius));
}

static void react(Entity *self, World *world) {
    const Wheel *wheel = entity_state(self);
    if (wheel->speed == 0 || entity_part(world, self) > 0) return;
    bool has_power = !wheel->power || world_signal(world, wheel->power);
    physics_set_motor(&world->physics, self->handle.index, radians_of(has_power * wheel->speed));
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    const Wheel *wheel = entity_view(self);
    DrawItem sprite = draw_sprite_of(self, world, list);
    if (entity_part(world, self) > 0) {
        draw_pieces(list, sprite, self->body.size);
        return;
    }
    double scale = wheel->radius / (is_large(wheel->radius) ? LARGE_RADIUS : SMALL_RADIUS);
    draw_add(list, (DrawItem){.position = draw_point_on(self, list->blend, vec(0, 0)),
                              .centred = true,
                              .sheet = is_large(wheel->radius) ? "wheel_large" : "wheel",
                              .clip = "idle",
                              .angle = sprite.angle,
                              .scale = vec(scale, scale)});
}

static Box draw_area(const Entity *self, const World *world) {
    const Wheel *wheel = entity_view(self);
    return box_grow(body_box(&self->body), entity_part(world, self) == 0 ? wheel->radius : 0);
}

const EntityType WHEEL_TYPE = {
    .name = "wheel",
    STATE(Wheel, FIELDS),
    .count_parts = count_parts,
    .flies = true,
    .sheet = "platform",
    .layer = LAYER_PROPS,
    .spawn = spawn,
    .react = react,
    .draw = draw,
    .draw_area = draw_area,
};
