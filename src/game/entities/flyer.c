/* Bobs where it was placed, chases a player whom it sees near there, and goes back. */
#include "game/enemy.h"

typedef struct Flyer {
    Enemy enemy;
    double speed, range;
    Vec2 home, velocity;
} Flyer;

static const Field FIELDS[] = {
    ENEMY_FIELDS(Flyer, "1"),
    {FIELD(Flyer, speed), SETTING("55", 0, 10000, "px/s"), .meaning = "How fast it chases"},
    {FIELD(Flyer, range), SETTING("96", 0, 10000, "px"),
     .meaning = "It chases a player this near to its home; with 0 it only bobs"},
    {FIELD(Flyer, home)},
    {FIELD(Flyer, velocity), .flags = FIELD_UNSEEN},
    {0},
};

static const double BOB_HEIGHT = 6, BOB_SECONDS = 1.6;
static const double STEERING_SECONDS = 0.3; /* it swings wide, so that it can be outwitted */

static void spawn(Entity *self, World *world) {
    Flyer *flyer = entity_state(self);
    enemy_spawn(self, world);
    flyer->enemy.flies = true;
    flyer->home = body_centre(&self->body);
}

static Vec2 choose_goal(const Entity *self, World *world) {
    const Flyer *flyer = entity_view(self);
    const Entity *player = enemy_sees(self, world, 2 * flyer->range);
    if (player && box_distance(body_box(&player->body), flyer->home) < flyer->range)
        return body_centre(&player->body);
    double seconds = world->state.tick * clock_dt(world_clock(world));
    return vec_add(flyer->home, vec(0, BOB_HEIGHT * maths_sin(2 * PI * seconds / BOB_SECONDS)));
}

static void think(Entity *self, World *world) {
    Flyer *flyer = entity_state(self);
    if (enemy_reel(self, world)) {
        flyer->velocity = vec(0, 0);
        return;
    }
    Vec2 way = vec_sub(choose_goal(self, world), body_centre(&self->body));
    Vec2 wanted =
        vec_scale(vec_unit(way), lesser(flyer->speed, vec_length(way) / STEERING_SECONDS));
    flyer->velocity = vec_along(flyer->velocity, vec_sub(wanted, flyer->velocity),
                                clock_dt(world_clock(world)) / STEERING_SECONDS);
    self->body.drive = flyer->velocity;
    self->body.drops = true;
    if (fabs(way.x) > self->body.size.x) enemy_face(self, sign_of(way.x));
}

const EntityType FLYER_TYPE = {
    .name = "flyer",
    STATE(Flyer, FIELDS),
    .size = {12, 10},
    .flies = true,
    .sheet = "flyer",
    .animator = &ENEMY_ANIMATOR,
    .layer = LAYER_ENEMIES,
    .spawn = spawn,
    .think = think,
    .react = enemy_react,
    .touch = enemy_touch_or_be_stomped,
    .hit = enemy_hit,
};
