/* An enemy that strolls until it sees a player at its own height, paws the ground, and then dashes,
 * using the same code as the player's dash. It stops at a ledge. */
#include "game/enemy.h"

typedef struct Charger {
    Enemy enemy;
    double speed, range, distance, duration, aim_time;
    Dash dash;
    bool is_aiming;
    int aim_tick;
} Charger;

static const Field FIELDS[] = {
    ENEMY_FIELDS(Charger, "4"),
    {FIELD(Charger, speed), SETTING("18", 0, 10000, "px/s"), .meaning = "How fast it strolls"},
    {FIELD(Charger, range), SETTING("110", 0, 10000, "px"), .meaning = "How far it sees"},
    {FIELD(Charger, distance), SETTING("128", 1, 10000, "px"), .meaning = "How far it dashes"},
    {FIELD(Charger, duration), SETTING("0.8", 0.1, 10, "s"), .meaning = "How long that takes"},
    {FIELD(Charger, aim_time), SETTING("0.55", 0, 60, "s"), .meaning = "The warning before it"},
    {FIELD_GROUP(Charger, dash, DASH_FIELDS)},
    {FIELD(Charger, is_aiming)},
    {FIELD(Charger, aim_tick)},
    {0},
};

static const double COOLDOWN_SECONDS = 0.9;

static void look_for_player(Entity *self, World *world) {
    Charger *charger = entity_state(self);
    const Entity *player = enemy_sees(self, world, charger->range);
    if (!player || fabs(player->body.position.y - self->body.position.y) > self->body.size.y)
        return;
    enemy_face(self, sign_of(player->body.position.x - self->body.position.x));
    charger->is_aiming = true;
    charger->aim_tick = world->state.tick;
    world_emit(world, "enemy_aimed", self);
}

/* Starts or advances the dash. Returns the charger's velocity. */
static double charge(Entity *self, World *world) {
    Charger *charger = entity_state(self);
    Clock clock = world_clock(world);
    DashTuning tuning = {charger->distance, charger->duration, .accel_time = charger->duration / 5,
                         .cooldown = COOLDOWN_SECONDS, .neutral = DASH_NEUTRAL_FORWARD};
    DashControls controls = {.side = self->side, .grounded = self->body.contacts.grounded};
    if (charger->is_aiming && clock_passed(clock, charger->aim_tick, charger->aim_time)) {
        charger->is_aiming = false;
        controls.press = DASH_PRESS;
    }
    DashStep step = dash_step(&charger->dash, &tuning, &controls, clock);
    if (step.began) world_emit(world, "enemy_dashed", self);
    if (!step.moving || !enemy_is_blocked(self, world, fabs(step.distance.x)))
        return step.distance.x * clock.rate;
    dash_cancel(&charger->dash, clock);
    return 0;
}

static void think(Entity *self, World *world) {
    Charger *charger = entity_state(self);
    if (enemy_reel(self, world)) return;
    double velocity = charge(self, world);
    if (charger->dash.timer.phase == DASH_READY && !charger->is_aiming) {
        double step = charger->speed * clock_dt(world_clock(world));
        if (enemy_is_blocked(self, world, step)) enemy_face(self, -self->side);
        velocity = self->side * charger->speed;
        look_for_player(self, world);
    }
    enemy_walk(self, world, velocity);

    /* Once it begins to aim, hits do not stop it, so the player has to dodge. */
    charger->enemy.is_unshakable = charger->is_aiming || dash_is_moving(&charger->dash);
    if (charger->is_aiming) self->animator.flags |= ENEMY_AIMING;
    if (dash_is_moving(&charger->dash)) self->animator.flags |= ENEMY_DASHING;
}

const EntityType CHARGER_TYPE = {
    .name = "charger",
    STATE(Charger, FIELDS),
    .size = {18, 14},
    .sheet = "charger",
    .animator = &ENEMY_ANIMATOR,
    .layer = LAYER_ENEMIES,
    .spawn = enemy_spawn,
    .think = think,
    .react = enemy_react,
    .touch = enemy_touch_or_be_stomped,
    .hit = enemy_hit,
};
