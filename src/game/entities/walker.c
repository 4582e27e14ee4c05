/* An enemy that walks to and fro, and turns at walls, ledges and hazards. It can be stomped. */
#include "game/enemy.h"

typedef struct Walker {
    Enemy enemy;
    double speed, range;
    double home;
} Walker;

static const Field FIELDS[] = {
    ENEMY_FIELDS(Walker, "2"),
    {FIELD(Walker, speed), SETTING("30", 0, 10000, "px/s"), .meaning = "How fast it walks"},
    {FIELD(Walker, range), SETTING("0", 0, 1000000, "px"),
     .meaning = "It also turns this far from where it began; 0 for no limit"},
    {FIELD(Walker, home)},
    {0},
};

static void spawn(Entity *self, World *world) {
    Walker *walker = entity_state(self);
    enemy_spawn(self, world);
    walker->home = self->body.position.x;
}

static void think(Entity *self, World *world) {
    const Walker *walker = entity_state(self);
    if (enemy_reel(self, world)) return;
    bool has_strayed =
        walker->range > 0 && (self->body.position.x - walker->home) * self->side > walker->range;
    double step = walker->speed * clock_dt(world_clock(world));
    if (has_strayed || enemy_is_blocked(self, world, step)) enemy_face(self, -self->side);
    enemy_walk(self, world, self->side * walker->speed);
}

const EntityType WALKER_TYPE = {
    .name = "walker",
    STATE(Walker, FIELDS),
    .size = {14, 11},
    .sheet = "walker",
    .animator = &ENEMY_ANIMATOR,
    .layer = LAYER_ENEMIES,
    .spawn = spawn,
    .think = think,
    .react = enemy_react,
    .touch = enemy_touch_or_be_stomped,
    .hit = enemy_hit,
};
