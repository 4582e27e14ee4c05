/* An enemy that stays where it is. When it sees a player it takes aim, as a warning, and then
 * fires. */
#include "game/enemy.h"

typedef enum { TURRET_WATCHING, TURRET_AIMING, TURRET_FIRING, TURRET_RESTING } TurretPhase;

typedef struct Turret {
    Enemy enemy;
    char shot[KIND_NAME_BYTES];
    double range, aim_time;
    Timer timer;
    int loaded_tick;
    Vec2 aim;
} Turret;

static const char *const PHASE_NAMES[] = {"watching", "aiming", "firing", "resting", NULL};

static const Field FIELDS[] = {
    ENEMY_FIELDS(Turret, "3"),
    {FIELD(Turret, shot), .initial = "spit", .flags = FIELD_KIND,
     .meaning = "The kind of shot, whose interval is its rest between two"},
    {FIELD(Turret, range), SETTING("170", 0, 10000, "px"), .meaning = "How far it sees"},
    {FIELD(Turret, aim_time), SETTING("0.6", 0, 60, "s"), .meaning = "The warning before it fires"},
    {FIELD_AS("phase", Turret, timer.phase), .choices = PHASE_NAMES},
    {FIELD_AS("since", Turret, timer.since)},
    {FIELD(Turret, loaded_tick)},
    {FIELD(Turret, aim)},
    {0},
};

static const double RECOIL_SECONDS = 0.25;

static void spawn(Entity *self, World *world) {
    Turret *turret = entity_state(self);
    enemy_spawn(self, world);
    turret->enemy.is_unshakable = true;
}

static void fire(Entity *self, World *world) {
    Turret *turret = entity_state(self);
    Clock clock = world_clock(world);
    const ShotKind *kind =
        projectiles_fire(world, self, turret->shot, body_centre(&self->body), turret->aim);
    turret->loaded_tick = clock.tick + (kind ? clock_ticks(clock, kind->interval) : 0);
    timer_enter(&turret->timer, TURRET_FIRING, clock);
    if (kind) world_emit(world, "enemy_fired", self);
}

static void think(Entity *self, World *world) {
    Turret *turret = entity_state(self);
    Timer *timer = &turret->timer;
    Clock clock = world_clock(world);
    if (enemy_reel(self, world)) return;
    enemy_walk(self, world, 0);

    const Entity *player = enemy_sees(self, world, turret->range);
    if (player && timer->phase != TURRET_FIRING) {
        turret->aim = enemy_way_to(self, player);
        enemy_face(self, sign_of(turret->aim.x));
        self->facing = facing_closest(turret->aim, FACING_COUNT, self->facing);
    }
    if (timer->phase == TURRET_WATCHING && player) timer_enter(timer, TURRET_AIMING, clock);
    if (timer->phase == TURRET_AIMING && clock_passed(clock, timer->since, turret->aim_time))
        fire(self, world);
    if (timer->phase == TURRET_FIRING && clock_passed(clock, timer->since, RECOIL_SECONDS))
        timer_enter(timer, TURRET_RESTING, clock);
    if (timer->phase == TURRET_RESTING && clock.tick >= turret->loaded_tick)
        timer_enter(timer, TURRET_WATCHING, clock);

    if (timer->phase == TURRET_AIMING) self->animator.flags |= ENEMY_AIMING;
    if (timer->phase == TURRET_FIRING) self->animator.flags |= ENEMY_FIRING;
}

const EntityType TURRET_TYPE = {
    .name = "turret",
    STATE(Turret, FIELDS),
    .size = {14, 16},
    .sheet = "turret",
    .animator = &ENEMY_ANIMATOR,
    .layer = LAYER_ENEMIES,
    .spawn = spawn,
    .think = think,
    .react = enemy_react,
    .touch = enemy_touch,
    .hit = enemy_hit,
};
