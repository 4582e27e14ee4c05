#include "support/toy_game.h"

typedef struct ToyTuning {
    WorldTuning world;
    double speed, top_speed;
} ToyTuning;

typedef struct Toy {
    double speed, climb;
    int blink;
    Vec2 velocity, start;
    bool roped;
    int born, deaths;
} Toy;

static const Field TOY_FIELDS[] = {
    {FIELD(Toy, speed), SETTING("0", -100000, 100000, "px/s")},
    {FIELD(Toy, climb), SETTING("0", -100000, 100000, "px/s")},
    {FIELD(Toy, blink), SETTING("0", 0, 1000, "ticks")},
    {FIELD(Toy, velocity)},
    {FIELD(Toy, start)},
    {FIELD(Toy, roped)},
    {FIELD(Toy, born)},
    {FIELD(Toy, deaths)},
    {0},
};

static const ToyTuning *tuning_of(const World *world) {
    return (const ToyTuning *)(const void *)&world->tuning;
}

static void spawn_character(Entity *self, World *world) {
    Toy *toy = entity_state(self);
    toy->start = self->body.position;
    self->health = 3;
    self->body.kind = BODY_CHARACTER;
    self->body.always_in_space = self->handle.index < MAX_PLAYERS;
}

static void fall(Entity *self, const World *world, double across) {
    Toy *toy = entity_state(self);
    toy->velocity.y += tuning_of(world)->world.gravity * clock_dt(world_clock(world));
    self->body.drive = vec_add(toy->velocity, vec(across, 0));
}

static void land(Entity *self, World *world) {
    Toy *toy = entity_state(self);
    const Contacts *contacts = &self->body.contacts;
    toy->velocity = contacts->grounded || contacts->ceiling
                        ? vec(0, 0)
                        : vec_add(toy->velocity, contacts->shove);
    if (contacts->wall) toy->speed = -toy->speed;
    self->animator.move = fabs(self->body.velocity.x) / 100;
    if (!contacts->hazard && self->body.position.y < level_bounds(world->level).max.y + 32) return;
    *toy = (Toy){.speed = toy->speed, .start = toy->start, .deaths = toy->deaths + 1};
    physics_release(&world->physics, self->body.id);
    entity_place(world, self, toy->start);
}

static void steer(Entity *self, World *world) {
    Toy *toy = entity_state(self);
    Controls controls = world_controls(world, self);
    Vec2 centre = body_centre(&self->body);
    if (controls.stick != 0) self->facing = facing_of_side(self->side = sign_of(controls.stick));
    if (controls.pressed & TOY_JUMP && self->body.contacts.grounded) toy->velocity.y = -300;
    if (controls.pressed & TOY_FIRE)
        projectiles_fire(world, self, "toy", centre, facing_vector(self->facing));
    if (controls.pressed & TOY_DROP)
        world_spawn(world, &TOY_CRATE,
                    vec_add(centre, vec(random_between(&self->random, -4, 4), -12)));
    if (controls.pressed & TOY_ROPE) {
        physics_release(&world->physics, self->body.id);
        toy->roped = !toy->roped;
        Joint rope = {.kind = JOINT_ROPE,
                      .body = self->body.id,
                      .other = NO_BODY,
                      .length = TOY_ROPE_LENGTH,
                      .other_anchor = vec_along(centre, vec(0.6, -0.8), TOY_ROPE_LENGTH)};
        if (toy->roped) physics_join(&world->physics, rope);
    }
    fall(self, world, controls.stick * tuning_of(world)->speed);
}

static void patrol(Entity *self, World *world) {
    fall(self, world, ((Toy *)entity_state(self))->speed);
}

static void take_hit(Entity *self, World *world, const Hit *hit) {
    self->health -= hit->damage;
    if (self->health <= 0) entity_remove(self);
}

static void spawn_crate(Entity *self, World *world) {
    ((Toy *)entity_state(self))->born = world->state.tick;
    self->body.kind = BODY_LOOSE;
    self->body.friction = 0.7;
}

static void age_crate(Entity *self, World *world) {
    const Toy *toy = entity_state(self);
    if (!entity_object(world, self) && clock_passed(world_clock(world), toy->born, 2))
        entity_remove(self);
}

static void spawn_platform(Entity *self, World *world) { self->body.kind = BODY_PLATFORM; }

static bool is_away(Entity *self, const World *world) {
    const Toy *toy = entity_state(self);
    return toy->blink && world->state.tick / toy->blink % 2;
}

static void glide(Entity *self, World *world) {
    const Toy *toy = entity_state(self);
    if (self->body.kind == BODY_PLATFORM)
        self->body.goal =
            vec_along(self->body.goal, vec(toy->speed, -toy->climb), clock_dt(world_clock(world)));
}

static void open_or_shut(Entity *self, World *world) {
    self->body.kind = is_away(self, world) ? BODY_NONE : BODY_PLATFORM;
}

static void drift(Entity *self, World *world) {
    const Toy *toy = entity_state(self);
    self->body.drive = vec(toy->speed, -toy->climb);
    self->intangible = is_away(self, world);
}

static void count_hit(Entity *self, World *world, const Hit *hit) { self->health -= hit->damage; }

static const AnimatorState STATES[] = {{.name = "walk", .min_move = ANIMATOR_IDLE_BELOW},
                                       {.name = "idle"}};
static const AnimatorTable ANIMATOR = {STATES, 2};

static const EntityType PLAYER = {.name = "player",
                                  STATE(Toy, TOY_FIELDS),
                                  .size = {10, 14},
                                  .sheet = "toy",
                                  .animator = &ANIMATOR,
                                  .layer = 1,
                                  .spawn = spawn_character,
                                  .think = steer,
                                  .react = land};
static const EntityType WALKER = {.name = "walker",
                                  STATE(Toy, TOY_FIELDS),
                                  .size = {10, 14},
                                  .spawn = spawn_character,
                                  .think = patrol,
                                  .react = land,
                                  .hit = take_hit};
const EntityType TOY_CRATE = {.name = "crate",
                              STATE(Toy, TOY_FIELDS),
                              .size = {16, 16},
                              .sheet = "toy",
                              .spawn = spawn_crate,
                              .react = age_crate};
const EntityType TOY_PLATFORM = {.name = "platform",
                                 STATE(Toy, TOY_FIELDS),
                                 .size = {48, 8},
                                 .spawn = spawn_platform,
                                 .think = glide,
                                 .react = open_or_shut};
static const EntityType DRONE = {.name = "drone",
                                 STATE(Toy, TOY_FIELDS),
                                 .size = {10, 10},
                                 .spawn = spawn_character,
                                 .think = drift,
                                 .hit = count_hit};

static const EntityType *const TYPES[] = {&PLAYER,       &WALKER, &TOY_CRATE,
                                          &TOY_PLATFORM, &DRONE,  NULL};

static const Button BUTTONS[] = {
    {"left", {"Left", "A"}, {"dpleft"}},
    {"right", {"Right", "D"}, {"dpright"}},
    {"up", {"Up"}, {"dpup"}},
    {"down", {"Down"}, {"dpdown"}},
    {"jump", {"Space"}, {"a"}},
    {"fire", {"X"}, {"righttrigger"}},
    {"rope", {"R"}, {NULL}},
    {"drop", {"F"}, {NULL}},
    {0},
};

static const Field RUN_FIELDS[] = {
    {FIELD(ToyTuning, speed), SETTING("120", 0, 100000, "px/s")},
    {FIELD(ToyTuning, top_speed), SETTING("200000", 0, 200000, "px/s")},
    {0},
};

static const Field TUNING_FIELDS[] = {
    {FIELD_GROUP(ToyTuning, world, WORLD_TUNING_FIELDS)},
    {.name = "run", .type = FIELD_STRUCT, .members = RUN_FIELDS},
    {0},
};

static const TuningOrder ORDERS[] = {{"run.speed", "run.top_speed", "a rule to test"}, {0}};

const Game TOY_GAME = {.types = TYPES,
                       .buttons = BUTTONS,
                       .tuning = {TUNING_FIELDS, sizeof(ToyTuning), ORDERS, &SHOT_KINDS},
                       .shot_sheet = "toy"};
