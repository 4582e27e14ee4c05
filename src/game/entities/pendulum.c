/* How a pendulum hangs, swings and is winched up. */
#include "game/entities/pendulum.h"

#include "game/entities/swinging.h"

static const Field FIELDS[] = {
    {FIELD(Pendulum, mass), SETTING("20", 0.1, 1000, ""), .meaning = "A player's is 1"},
    {FIELD(Pendulum, length), SETTING("80", 8, 10000, "px"),
     .meaning = "From its hook to its middle"},
    {FIELD(Pendulum, sway), SETTING("0", -90, 90, "degrees"),
     .meaning = "How far to the right it starts"},
    {FIELD(Pendulum, drag), SETTING("1", 0, 100, "1/s"),
     .meaning = "The part of its speed that it loses in a second, unless it is driven"},
    {FIELD(Pendulum, driven), .initial = "false", .meaning = "It goes on swinging by its sway"},
    {FIELD(Pendulum, damage), SETTING("0", 0, 1000000, ""),
     .meaning = "With any it has spikes, which hurt as a saw does, and it does not block the way"},
    {FIELD(Pendulum, launch), SETTING("0", 0, 2000, "px/s"), .flags = FIELD_OMIT_ZERO,
     .meaning = "The speed that any roll or dash gives it; 0 is a ball's own"},
    {FIELD(Pendulum, shows_arc), .initial = "false", .flags = FIELD_COSMETIC,
     .meaning = "Dots mark its swing"},
    {FIELD(Pendulum, power), SETTING("0", 0, INT32_MAX, ""),
     .flags = FIELD_OBJECT | FIELD_ENTITY | FIELD_OMIT_ZERO,
     .meaning = "It is winched up out of reach while this switch or the like is off"},
    {FIELD(Pendulum, hook)},
    {0},
};

static const double WINCH_SPEED = 110; /* px/s */

static void spawn(Entity *self, World *world) {
    Pendulum *pendulum = entity_state(self);
    Body *body = &self->body;
    body_make_round(body);
    body->mass = pendulum->mass;
    body->drag = pendulum->driven ? 0 : pendulum->drag;
    body->friction = 0;
    body->one_way = pendulum->damage > 0;
    pendulum->hook = swinging_pull_aside(body, pendulum->length, pendulum->sway);
    physics_join(&world->physics, (Joint){JOINT_ROD, body->id, NO_BODY, vec(0, 0), pendulum->hook,
                                          pendulum->length});
    if (!pendulum->power) return;
    self->intangible = true;
    body->kind = BODY_NONE;
    body->position = vec_add(pendulum->hook, vec(0, body->size.y));
}

/* The velocity that takes it from the bottom of its swing out to its `sway`. */
static double speed_at_bottom(const Pendulum *pendulum, const World *world) {
    double rise = pendulum->length * (1 - maths_cos(radians_of(pendulum->sway)));
    return sign_of(pendulum->sway) * sqrt(greater(0, 2 * game_tuning(world)->world.gravity * rise));
}

/* Moves it towards its hook, or with power towards the end of its chain. Until it gets there it has
 * no body, so it crushes nobody. */
static void winch(Entity *self, const World *world) {
    const Pendulum *pendulum = entity_view(self);
    Body *body = &self->body;
    bool has_power = world_signal(world, pendulum->power);
    if (has_power && !self->intangible) return;
    Vec2 goal = vec_add(pendulum->hook, vec(0, has_power ? pendulum->length : body->size.y / 2));
    Vec2 way = vec_sub(goal, body_centre(body));
    double step = WINCH_SPEED * clock_dt(world_clock(world));
    bool arrives = vec_length(way) <= step;
    body->velocity = vec(0, 0);
    body->moved = arrives ? way : vec_scale(vec_unit(way), step);
    body->position = vec_add(body->position, body->moved);
    self->intangible = !(has_power && arrives);
    body->kind = self->intangible ? BODY_NONE : BODY_LOOSE;
    if (pendulum->driven && !self->intangible) body->velocity.x = speed_at_bottom(pendulum, world);
}

static void think(Entity *self, World *world) {
    const Pendulum *pendulum = entity_state(self);
    if (pendulum->driven && !self->intangible)
        swinging_keep_going(&self->body, world, pendulum->hook, pendulum->length, pendulum->sway);
}

static void react(Entity *self, World *world) {
    const Pendulum *pendulum = entity_view(self);
    if (pendulum->power) winch(self, world);
    if (!self->intangible) pendulum_meet_players(self, world);
}

const EntityType PENDULUM_TYPE = {
    .name = "pendulum",
    STATE(Pendulum, FIELDS),
    .size = {24, 24},
    .flies = true,
    .sheet = "pendulum",
    .layer = LAYER_PROPS,
    .spawn = spawn,
    .think = think,
    .react = react,
    .hit = pendulum_hit,
    .draw = pendulum_draw,
    .draw_area = pendulum_draw_area,
};
