/* A bell: a switch that only a loose body, such as a swung weight, can turn on. */
#include "game/entities.h"

typedef struct Bell {
    double time;
    bool on;
    int rung_tick;
} Bell;

static const Field FIELDS[] = {
    {FIELD(Bell, time), SETTING("0", 0, 3600, "s"),
     .meaning = "It turns itself off after this long; 0 is never"},
    {FIELD(Bell, on), .flags = FIELD_PROGRESS | FIELD_LASTING},
    {FIELD(Bell, rung_tick)},
    {0},
};

static const double LEAST_SPEED = 20; /* px/s */
static const double REBOUND = 0.3;    /* the part of its speed that the body comes back with */
static const double LARGE = 3;        /* how many times larger the sheet "bell_large" is */
static const double ROCK_DEGREES = 24, ROCK_SECONDS = 2, ROCKS_A_SECOND = 2;

static void spawn(Entity *self, World *world) { ((Bell *)entity_state(self))->rung_tick = NEVER; }

static void react(Entity *self, World *world) {
    Bell *bell = entity_state(self);
    if (bell->time > 0 && clock_passed(world_clock(world), bell->rung_tick, bell->time))
        bell->on = false;
}

static void overlap(Entity *self, World *world, Entity *other) {
    Bell *bell = entity_state(self);
    Body *body = &other->body;
    Vec2 way = vec_unit(vec_sub(body_centre(&self->body), body_centre(body)));
    if (body->kind != BODY_LOOSE || vec_dot(body->velocity, way) < LEAST_SPEED) return;
    body->velocity = vec_scale(body->velocity, -REBOUND);
    bell->on = true;
    bell->rung_tick = world->state.tick;
    world_emit(world, "rang", self);
}

static bool is_on(const Entity *self) { return ((const Bell *)entity_view(self))->on; }

/* One with a `time` rocks for that long, less and less, which shows how much is left. */
static void draw(const Entity *self, const World *world, DrawList *list) {
    const Bell *bell = entity_view(self);
    double seconds = draw_seconds_since(world, list->blend, bell->rung_tick);
    double left = greater(0, 1 - seconds / (bell->time > 0 ? bell->time : ROCK_SECONDS));
    DrawItem sprite = draw_sprite_of(self, world, list);
    sprite.clip = bell->on ? "on" : "off";
    sprite.centred = true; /* the middle of its frame is where it hangs from */
    sprite.position.y -= self->body.size.y;
    double size = self->body.size.x / BELL_TYPE.size.x;
    if (size > (1 + LARGE) / 2) {
        sprite.sheet = "bell_large";
        size /= LARGE;
    }
    sprite.scale = vec(size, size);
    if (left > 0)
        sprite.angle =
            radians_of(ROCK_DEGREES) * left * maths_sin(2 * PI * ROCKS_A_SECOND * seconds);
    draw_add(list, sprite);
    draw_add(
        list,
        (DrawItem){.position = sprite.position, .centred = true, .sheet = "chain", .clip = "hook"});
}

const EntityType BELL_TYPE = {
    .name = "bell",
    STATE(Bell, FIELDS),
    .size = {24, 28},
    .lasts = true,
    .sheet = "bell",
    .layer = LAYER_SCENERY,
    .spawn = spawn,
    .react = react,
    .overlap = overlap,
    .is_on = is_on,
    .draw = draw,
};
