/* The clockwork owl. It glides to a perch, winds up, fires a pattern, and goes on to the next perch
 * by way of a swoop. Each third of its health that is lost begins a harder stage. */
#include "game/entities/boss_parts.h"

typedef enum { BOSS_ASLEEP, BOSS_GLIDING, BOSS_AIMING, BOSS_FIRING } BossPhase;

typedef struct Boss {
    Enemy enemy;
    double range, width, swoop;
    int wounds, stage, round;
    Timer timer;
    Vec2 home, from;
} Boss;

static const char *const PHASE_NAMES[] = {"asleep", "gliding", "aiming", "firing", NULL};

static const Field FIELDS[] = {
    ENEMY_FIELDS(Boss, "60"),
    {FIELD(Boss, range), SETTING("170", 0, 10000, "px"), .meaning = "A player this near wakes it"},
    {FIELD(Boss, width), SETTING("260", 0, 10000, "px"),
     .meaning = "From its left perch to its right; it is placed on the middle one"},
    {FIELD(Boss, swoop), SETTING("72", 0, 10000, "px"), .meaning = "How far it dips between them"},
    {FIELD(Boss, wounds), .flags = FIELD_PROGRESS},
    {FIELD(Boss, stage)},
    {FIELD(Boss, round)},
    {FIELD_AS("phase", Boss, timer.phase), .choices = PHASE_NAMES},
    {FIELD_AS("since", Boss, timer.since)},
    {FIELD(Boss, home)},
    {FIELD(Boss, from)},
    {0},
};

enum { STAGES = 3, PATTERNS = 2 };

static const Volleys ATTACKS[STAGES][PATTERNS] = {
    {{"boss_fan", 3, 0}, {"boss_ring", 2, 9}},
    {{"boss_cogs", 4, 0}, {"boss_ring", 4, 9}},
    {{"boss_spiral", 28, 13}, {"boss_fan", 5, 0}},
};
static const double GLIDE_SECONDS[STAGES] = {2.2, 1.8, 1.5}, AIM_SECONDS = 0.7;
static const double PERCHES[] = {0.5, -0.5, 0, -0.5, 0.5, 0};

static void spawn(Entity *self, World *world) {
    Boss *boss = entity_state(self);
    enemy_spawn(self, world);
    boss->enemy.flies = boss->enemy.is_unshakable = true;
    boss->home = self->body.position;
}

static void take_wing(Entity *self, World *world) {
    Boss *boss = entity_state(self);
    boss->from = self->body.position;
    timer_enter(&boss->timer, BOSS_GLIDING, world_clock(world));
}

static void glide(Entity *self, World *world) {
    Boss *boss = entity_state(self);
    Clock clock = world_clock(world);
    Vec2 perch =
        vec_add(boss->home, vec(PERCHES[boss->round % COUNT_OF(PERCHES)] * boss->width, 0));
    Vec2 way = vec_sub(perch, boss->from);
    double part =
        (clock.tick + 1 - boss->timer.since) * clock_dt(clock) / GLIDE_SECONDS[boss->stage];
    bool swoops = fabs(way.x) > boss->width * 0.75;
    Vec2 goal = boss_glide_point(boss->from, perch, part, swoops ? boss->swoop : 0);
    self->body.drive = vec_scale(vec_sub(goal, self->body.position), clock.rate);
    self->body.drops = true;
    self->animator.flags |= swoops ? ENEMY_DASHING : 0U;
    enemy_face(self, sign_of(way.x));
    if (part < 1) return;
    timer_enter(&boss->timer, BOSS_AIMING, clock);
    world_emit(world, "enemy_aimed", self);
}

static void attack(Entity *self, World *world, const Entity *player) {
    Boss *boss = entity_state(self);
    Volleys volleys = ATTACKS[boss->stage][boss->round % PATTERNS];
    self->animator.flags |= ENEMY_FIRING;
    if (boss_fire_volleys(self, world, volleys, boss->timer.since, player)) return;
    boss->round++;
    take_wing(self, world);
}

static void think(Entity *self, World *world) {
    Boss *boss = entity_state(self);
    Timer *timer = &boss->timer;
    Clock clock = world_clock(world);
    if (self->health <= 0) projectiles_cancel(world, self); /* the fight is won */
    if (enemy_reel(self, world)) return;
    if (timer->phase == BOSS_ASLEEP && (boss->wounds || enemy_sees(self, world, boss->range))) {
        take_wing(self, world);
        world_emit(world, "boss_woke", self);
    }
    const Entity *player = player_nearest(world, body_centre(&self->body), INFINITY);
    if (player && timer->phase >= BOSS_AIMING)
        enemy_face(self, sign_of(enemy_way_to(self, player).x));
    if (timer->phase == BOSS_AIMING && clock_passed(clock, timer->since, AIM_SECONDS))
        timer_enter(timer, BOSS_FIRING, clock);

    if (timer->phase == BOSS_ASLEEP) self->animator.flags |= ENEMY_ASLEEP;
    else if (timer->phase == BOSS_AIMING) self->animator.flags |= ENEMY_AIMING;
    else if (timer->phase == BOSS_GLIDING) glide(self, world);
    else attack(self, world, player);
}

static void hit(Entity *self, World *world, const Hit *blow) {
    Boss *boss = entity_state(self);
    enemy_hit(self, world, blow);
    boss->wounds = boss->enemy.max_health - self->health;
    int stage = STAGES * boss->wounds / boss->enemy.max_health;
    if (self->health <= 0) world_emit(world, "boss_died", self);
    if (stage == boss->stage || stage >= STAGES) return;
    boss->stage = stage;
    take_wing(self, world);
    world_emit(world, "boss_enraged", self);
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    const Boss *boss = entity_view(self);
    draw_add(list, draw_sprite_of(self, world, list));
    if (boss->timer.phase != BOSS_ASLEEP)
        hud_draw_bar(list, (double)self->health / boss->enemy.max_health);
}

const EntityType BOSS_TYPE = {
    .name = "boss",
    STATE(Boss, FIELDS),
    .size = {36, 40},
    .flies = true,
    .lasts = true,
    .sheet = "boss",
    .animator = &ENEMY_ANIMATOR,
    .draws_camera = true,
    .layer = LAYER_ENEMIES,
    .spawn = spawn,
    .think = think,
    .react = enemy_react,
    .touch = enemy_touch,
    .hit = hit,
    .draw = draw,
};
