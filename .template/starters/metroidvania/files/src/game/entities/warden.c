/* The boss. It stalks a player, winds up, leaps at where that player then is, and sends embers
 * along the floor as it lands. It is then stunned, and safe to touch. At half its health it grows
 * quicker, leaps twice before each rest, and throws embers into the air too. */
#include "game/enemy.h"

typedef enum { ASLEEP, STALKING, WINDING_UP, LEAPING, SLAMMING, STUNNED, ROARING } WardenPhase;

typedef struct Warden {
    Enemy enemy;
    double range, leap_height;
    Timer timer;
    bool is_enraged;
    int leaps;         /* since it last rested */
    double leap_speed; /* sideways, in px/s */
} Warden;

static const char *const PHASE_NAMES[] = {"asleep",   "stalking", "winding_up", "leaping",
                                          "slamming", "stunned",  "roaring",    NULL};

static const Field FIELDS[] = {
    ENEMY_FIELDS(Warden, "40"),
    {FIELD(Warden, range), SETTING("240", 0, 10000, "px"),
     .meaning = "A player this near wakes it, and it leaps no further"},
    {FIELD(Warden, leap_height), SETTING("96", 1, 10000, "px"), .meaning = "How high it leaps"},
    {FIELD_AS("phase", Warden, timer.phase), .choices = PHASE_NAMES},
    {FIELD_AS("since", Warden, timer.since)},
    {FIELD(Warden, is_enraged)},
    {FIELD(Warden, leaps)},
    {FIELD(Warden, leap_speed)},
    {0},
};

/* In px/s and in seconds. */
typedef struct Pace {
    double speed, stalk_time, wind_up_time, stun_time;
    int leaps;
} Pace;

static const Pace CALM = {34, 1.4, 0.8, 1.5, 1}, ENRAGED = {56, 1, 0.6, 1.3, 2};
static const double SLAM_SECONDS = 0.45, ROAR_SECONDS = 1, EMBER_HEIGHT = 6;

#define IN_PHASE(phase) (ENEMY_DASHING << (phase)) /* an animator flag after enemy.h's own */

static const AnimatorState ANIMATOR_STATES[] = {
    {.name = "dead", .flags = ENEMY_DEAD},
    {.name = "hurt", .flags = IN_PHASE(ROARING)},
    {.name = "stunned", .flags = IN_PHASE(STUNNED)},
    {.name = "slam", .flags = IN_PHASE(SLAMMING)},
    {.name = "leap", .flags = IN_PHASE(LEAPING)},
    {.name = "wind_up", .flags = IN_PHASE(WINDING_UP)},
    {.name = "walk", .min_move = ANIMATOR_IDLE_BELOW},
    {.name = "idle"},
};

static const AnimatorTable ANIMATOR = {ANIMATOR_STATES, .directions = 2};

static void spawn(Entity *self, World *world) {
    Warden *warden = entity_state(self);
    enemy_spawn(self, world);
    enemy_face(self, -1);
    warden->enemy.is_unshakable = true;
}

/* `event` may be NULL. */
static void enter(Entity *self, World *world, WardenPhase phase, const char *event) {
    Warden *warden = entity_state(self);
    timer_enter(&warden->timer, (int)phase, world_clock(world));
    if (event) world_emit(world, event, self);
}

/* How far the nearest player is to its right; 0 if there is none. */
static double way_to_player(const Entity *self, const World *world) {
    const Entity *player = player_nearest(world, body_centre(&self->body), INFINITY);
    return player ? player->body.position.x - self->body.position.x : 0;
}

/* It falls by the player's gravity, so the time in the air goes with the root of the height. */
static void leap(Entity *self, World *world) {
    Warden *warden = entity_state(self);
    const JumpTuning *jump = &game_tuning(world)->jump;
    double seconds = (jump->arc.time_to_apex + jump->time_to_fall) *
                     sqrt(warden->leap_height / jump->arc.height);
    warden->leap_speed = clamp(way_to_player(self, world), -warden->range, warden->range) / seconds;
    warden->leaps++;
    enemy_jump(self, world, warden->leap_height);
    enter(self, world, LEAPING, "boss_leapt");
}

static void slam(Entity *self, World *world) {
    const Warden *warden = entity_view(self);
    Vec2 low = vec_sub(self->body.position, vec(0, EMBER_HEIGHT));
    projectiles_fire(world, self, "ember", low, vec(-1, 0));
    projectiles_fire(world, self, "ember", low, vec(1, 0));
    if (warden->is_enraged && warden->leaps == 1)
        projectiles_fire(world, self, "ember_shower", body_centre(&self->body), vec(0, -1));
    enter(self, world, SLAMMING, "boss_slammed");
}

/* Goes on to the next phase once this one is over. */
static void advance(Entity *self, World *world, const Pace *pace) {
    Warden *warden = entity_state(self);
    Clock clock = world_clock(world);
    int since = warden->timer.since;
    bool is_wounded = self->health < warden->enemy.max_health;
    switch ((WardenPhase)warden->timer.phase) {
    case ASLEEP:
        if (is_wounded || enemy_sees(self, world, warden->range))
            enter(self, world, ROARING, "boss_woke");
        break;
    case ROARING:
        if (clock_passed(clock, since, ROAR_SECONDS)) enter(self, world, STALKING, NULL);
        break;
    case STALKING:
        warden->leaps = 0;
        if (clock_passed(clock, since, pace->stalk_time))
            enter(self, world, WINDING_UP, "enemy_aimed");
        break;
    case WINDING_UP:
        if (clock_passed(clock, since, pace->wind_up_time)) leap(self, world);
        break;
    case LEAPING:
        if (enemy_is_standing(self)) slam(self, world);
        break;
    case SLAMMING:
        if (!clock_passed(clock, since, SLAM_SECONDS)) break;
        if (warden->leaps < pace->leaps) enter(self, world, WINDING_UP, "enemy_aimed");
        else enter(self, world, STUNNED, "boss_stunned");
        break;
    case STUNNED:
        if (clock_passed(clock, since, pace->stun_time)) enter(self, world, STALKING, NULL);
        break;
    }
}

static void think(Entity *self, World *world) {
    Warden *warden = entity_state(self);
    if (self->health <= 0) projectiles_cancel(world, self); /* the fight is won */
    if (enemy_reel(self, world)) return;
    if (!warden->is_enraged && 2 * self->health <= warden->enemy.max_health &&
        enemy_is_standing(self)) {
        warden->is_enraged = true;
        enter(self, world, ROARING, "boss_enraged");
    }
    const Pace *pace = warden->is_enraged ? &ENRAGED : &CALM;
    advance(self, world, pace);

    int phase = warden->timer.phase;
    double way = way_to_player(self, world);
    if ((phase == STALKING || phase == WINDING_UP) && fabs(way) > self->body.size.x / 2)
        enemy_face(self, sign_of(way));
    double walk = phase == STALKING ? self->side * pace->speed : 0;
    enemy_walk(self, world, phase == LEAPING ? warden->leap_speed : walk);
    self->animator.flags |= (unsigned)IN_PHASE(phase);
}

/* A roar is harmless too, since it may begin while a player stands in the stunned warden. */
static void touch(Entity *self, World *world, Entity *player) {
    const Warden *warden = entity_view(self);
    if (warden->timer.phase != STUNNED && warden->timer.phase != ROARING)
        enemy_touch(self, world, player);
}

static void hit(Entity *self, World *world, const Hit *blow) {
    enemy_hit(self, world, blow);
    if (self->health <= 0) world_emit(world, "boss_died", self);
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    const Warden *warden = entity_view(self);
    draw_add(list, draw_sprite_of(self, world, list));
    if (warden->timer.phase != ASLEEP)
        hud_draw_bar(list, (double)self->health / warden->enemy.max_health);
}

const EntityType WARDEN_TYPE = {
    .name = "warden",
    STATE(Warden, FIELDS),
    .size = {32, 40},
    .lasts = true,
    .sheet = "warden",
    .animator = &ANIMATOR,
    .layer = LAYER_ENEMIES,
    .spawn = spawn,
    .think = think,
    .react = enemy_react,
    .touch = touch,
    .hit = hit,
    .draw = draw,
};
