/* The armoured boss's life: waking, its stages, its armour, and its fall. */
#include "game/entities/boss_armoured.h"

static const char *const PHASE_NAMES[] = {
    "asleep",  "waking", "returning", "roaring",  "gliding", "winding_up", "attacking",
    "resting", "open",   "breaking",  "plunging", "wrecked", NULL};

static const Field FIELDS[] = {
    {FIELD(ArmouredBoss, first_stage), SETTING("0", 0, INT32_MAX, ""),
     .flags = FIELD_OBJECT | FIELD_ENTITY,
     .meaning = "A boss_stage; a player in it wakes the boss"},
    {FIELD(ArmouredBoss, damage), SETTING("1", 0, 1000000, ""),
     .meaning = "The health that its dive or its swoop takes"},
    {FIELD_AS("phase", ArmouredBoss, timer.phase), .choices = PHASE_NAMES, .flags = FIELD_PROGRESS},
    {FIELD_AS("since", ArmouredBoss, timer.since)},
    {FIELD(ArmouredBoss, seconds_waited), .flags = FIELD_PROGRESS},
    {FIELD(ArmouredBoss, stage)},
    {FIELD(ArmouredBoss, attack), .flags = FIELD_PROGRESS},
    {FIELD(ArmouredBoss, repeats)},
    {FIELD(ArmouredBoss, target)},
    {FIELD(ArmouredBoss, max_health)},
    {FIELD(ArmouredBoss, stage_end)},
    {FIELD(ArmouredBoss, shuts_at)},
    {FIELD(ArmouredBoss, deaths)},
    {FIELD(ArmouredBoss, has_just_attacked), .flags = FIELD_OMIT_ZERO},
    {FIELD_ARRAY(ArmouredBoss, was_dead), .flags = FIELD_UNSEEN},
    {FIELD(ArmouredBoss, tutorial), .flags = FIELD_COSMETIC},
    {FIELD(ArmouredBoss, perch)},
    {FIELD(ArmouredBoss, from)},
    {FIELD(ArmouredBoss, to)},
    {0},
};

enum { MOST_STAGES = 32 };

static const double RETURNING_SECONDS = 0.9, ROARING_SECONDS = 1.2, PLUNGING_SECONDS = 0.55,
                    BLAST_SECONDS = 0.3;
static const double THROW = 48, HOP = 20; /* px; how far and how high an opening blow sends it */
static const double REBOUND = 0.3;        /* the part of its speed that a weight gets back */
static const double LETHAL_INSET = 5;     /* px; a graze of its box does no harm */

/* ---- Moving ---- */

void armoured_enter(Entity *self, World *world, ArmouredPhase phase, const char *event) {
    ArmouredBoss *boss = entity_state(self);
    timer_enter(&boss->timer, (int)phase, world_clock(world));
    boss->from = self->body.position;
    if (event) world_emit(world, event, self);
}

double armoured_part(const Entity *self, const World *world, double seconds) {
    const ArmouredBoss *boss = entity_view(self);
    Clock clock = world_clock(world);
    return (clock.tick - boss->timer.since) >= clock_ticks(clock, seconds)
               ? 1
               : (clock.tick - boss->timer.since) * clock_dt(clock) / seconds;
}

void armoured_move(Entity *self, const World *world, Vec2 feet) {
    self->body.moved = vec_sub(feet, self->body.position);
    self->body.velocity = vec_scale(self->body.moved, world_clock(world).rate);
    self->body.position = feet;
}

Vec2 armoured_landing(const Entity *self, const World *world, Vec2 above) {
    Box area = body_box(&armoured_stage(entity_view(self), world)->body);
    double margin = lesser(self->body.size.x, box_size(area).x) / 2;
    Vec2 from = vec(clamp(above.x, area.min.x + margin, area.max.x - margin),
                    clamp(above.y - self->body.size.y / 2, area.min.y, area.max.y));
    Flight drop = {from, vec(0, area.max.y - from.y)};
    return vec_along(from, drop.velocity,
                     lesser(1, flight_meets_level(&drop, 0, &world->physics.scene, 1)));
}

/* Returns whether it has arrived. */
static bool glide(Entity *self, const World *world, double seconds) {
    const ArmouredBoss *boss = entity_view(self);
    double part = armoured_part(self, world, seconds);
    armoured_move(self, world, boss_glide_point(boss->from, boss->to, part, 0));
    return part == 1;
}

/* Falls as a thrown thing does. Returns true in the tick in which it lands. */
static bool tumble(Entity *self, const World *world, double seconds, double hop) {
    const ArmouredBoss *boss = entity_view(self);
    Clock clock = world_clock(world);
    double part = armoured_part(self, world, seconds);
    Vec2 way = vec_sub(boss->to, boss->from);
    armoured_move(
        self, world,
        vec_add(boss->from, vec(way.x * part, way.y * part * part - 4 * hop * part * (1 - part))));
    return clock.tick - boss->timer.since == clock_ticks(clock, seconds);
}

/* ---- Stages ---- */

static void return_to_perch(Entity *self, World *world, const char *event) {
    ArmouredBoss *boss = entity_state(self);
    projectiles_cancel(world, self);
    boss->to = boss->perch;
    boss->attack = boss->deaths = 0;
    armoured_enter(self, world, ARMOURED_RETURNING, event);
}

static void switch_stage(ArmouredBoss *boss, World *world, bool on) {
    BossStage *stage = entity_state(armoured_stage(boss, world));
    if (stage->fought.phase != on) timer_enter(&stage->fought, on, world_clock(world));
}

/* The players are healed, since otherwise their best first move would be to die. */
static void begin_next_stage(Entity *self, World *world, const BossStage *next, int object_id) {
    ArmouredBoss *boss = entity_state(self);
    switch_stage(boss, world, false);
    boss->stage = object_id;
    boss->stage_end -= next->health;
    boss->tutorial = TUTORIAL_UNTRIED;
    switch_stage(boss, world, true);
    return_to_perch(self, world, "boss_enraged");
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        Entity *player = world_player(world, slot);
        int full = game_tuning(world)->player.health;
        if (!player || player_is_dead(player) || player->health >= full) continue;
        player->health = full;
        world_emit(world, "healed", player);
    }
}

static void end_stage(Entity *self, World *world, const BossStage *stage) {
    ArmouredBoss *boss = entity_state(self);
    const Entity *next = boss_script_find(world, stage->next, &BOSS_STAGE_TYPE);
    if (next) {
        begin_next_stage(self, world, entity_view(next), stage->next);
        return;
    }
    projectiles_cancel(world, self);
    self->health = 0;
    self->intangible = true;
    boss->to = box_centre(body_box(&armoured_stage(boss, world)->body));
    armoured_enter(self, world, ARMOURED_BREAKING, "boss_beaten");
}

/* Players share their lives: the stage is lost after as many deaths as there are players, or when
 * none is left alive. Deaths before the fight do not count. */
static bool is_stage_lost(ArmouredBoss *boss, const World *world) {
    int players = 0, dead = 0, deaths_before = boss->deaths;
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        const Entity *player = world_player(world, slot);
        bool is_dead = player && player_is_dead(player);
        players += player != NULL;
        dead += is_dead;
        boss->deaths += is_dead && !boss->was_dead[slot];
        boss->was_dead[slot] = is_dead;
    }
    if (boss->timer.phase <= ARMOURED_WAKING) boss->deaths = 0;
    return boss->deaths > deaths_before && (boss->deaths >= players || dead == players);
}

/* ---- Phases ---- */

static void sleep_until_visited(Entity *self, World *world) {
    Entity *visitor;
    Box area = body_box(&armoured_stage(entity_view(self), world)->body);
    if (!world_query(world, area, &PLAYER_TYPE, &visitor, 1)) return;
    self->body.kind = BODY_NONE;
    armoured_enter(self, world, ARMOURED_WAKING, "boss_stirred");
}

static void lie_open(Entity *self, World *world, const BossStage *stage) {
    const ArmouredBoss *boss = entity_view(self);
    if (tumble(self, world, TUMBLING_SECONDS, HOP)) world_emit(world, "boss_landed", self);
    if (self->health <= boss->stage_end) {
        end_stage(self, world, stage);
    } else if (self->health <= boss->shuts_at ||
               armoured_part(self, world, stage->open_time) == 1) {
        world_emit(world, "armour_shut", self);
        armoured_next_attack(self, world);
    }
}

static void break_up(Entity *self, World *world) {
    ArmouredBoss *boss = entity_state(self);
    Clock clock = world_clock(world);
    if ((clock.tick - boss->timer.since) % greater_int(1, clock_ticks(clock, BLAST_SECONDS)) == 0)
        world_emit_strength(world, "boss_blasted", self,
                            armoured_part(self, world, BREAKING_SECONDS));
    if (!glide(self, world, BREAKING_SECONDS)) return;
    boss->to = armoured_landing(self, world, self->body.position);
    armoured_enter(self, world, ARMOURED_PLUNGING, "boss_plunged");
}

static void follow_phase(Entity *self, World *world, const BossStage *stage) {
    ArmouredBoss *boss = entity_state(self);
    switch (boss->timer.phase) {
    case ARMOURED_ASLEEP: sleep_until_visited(self, world); break;
    case ARMOURED_WAKING:
        if (armoured_part(self, world, WAKING_SECONDS) < 1) break;
        switch_stage(boss, world, true);
        armoured_enter(self, world, ARMOURED_ROARING, "boss_roared");
        break;
    case ARMOURED_RETURNING:
        if (glide(self, world, RETURNING_SECONDS))
            armoured_enter(self, world, ARMOURED_ROARING, "boss_roared");
        break;
    case ARMOURED_ROARING:
        if (armoured_part(self, world, ROARING_SECONDS) == 1) armoured_next_attack(self, world);
        break;
    case ARMOURED_OPEN: lie_open(self, world, stage); break;
    case ARMOURED_BREAKING: break_up(self, world); break;
    case ARMOURED_PLUNGING:
        if (!tumble(self, world, PLUNGING_SECONDS, 0)) break;
        switch_stage(boss, world, false);
        armoured_enter(self, world, ARMOURED_WRECKED, "boss_crashed");
        break;
    case ARMOURED_WRECKED:
        if (armoured_part(self, world, WRECKED_SECONDS) == 1) entity_remove(self);
        break;
    default: armoured_think_attack(self, world);
    }
}

static void think(Entity *self, World *world) {
    ArmouredBoss *boss = entity_state(self);
    const Entity *stage_entity = armoured_stage(boss, world);
    if (!stage_entity) return;
    const BossStage *stage = entity_view(stage_entity);
    armoured_move(self, world, self->body.position);
    if (is_stage_lost(boss, world) && self->health > boss->stage_end) {
        self->health = boss->stage_end + stage->health;
        return_to_perch(self, world, NULL);
    }
    bool was_attacking = boss->timer.phase == ARMOURED_ATTACKING;
    follow_phase(self, world, stage);
    boss->has_just_attacked = was_attacking && boss->timer.phase != ARMOURED_ATTACKING;
    Clock clock = world_clock(world);
    bool is_cutscene = boss->timer.phase == ARMOURED_WAKING || self->health <= 0;
    boss->seconds_waited = is_cutscene ? (clock.tick - boss->timer.since) / clock.rate : 0;
}

/* ---- Hitting, and being hit ---- */

static void hit(Entity *self, World *world, const Hit *blow) {
    ArmouredBoss *boss = entity_state(self);
    const Entity *stage_entity = armoured_stage(boss, world);
    if (!stage_entity) return;
    if (boss->timer.phase == ARMOURED_RESTING && blow->is_impact) {
        const BossStage *stage = entity_view(stage_entity);
        Vec2 thrown = vec_along(self->body.position, vec(THROW, 0), sign_of(blow->direction.x));
        boss->to = armoured_landing(self, world, thrown);
        boss->shuts_at = greater_int(boss->stage_end, self->health - stage->opening_damage);
        if (boss->tutorial != TUTORIAL_LEARNED) boss->tutorial = TUTORIAL_OPENED;
        armoured_enter(self, world, ARMOURED_OPEN, "armour_opened");
    } else if (boss->timer.phase != ARMOURED_OPEN) {
        world_emit(world, "armour_pinged", self);
        return;
    } else if (blow->is_impact) {
        return; /* only a shot reaches the works inside */
    } else {
        boss->tutorial = TUTORIAL_LEARNED;
    }
    self->health = greater_int(boss->shuts_at, self->health - blow->damage);
    world_emit(world, "boss_hurt", self);
}

/* With no body the boss is not met by loose ones, so it looks for them. */
static void meet_loose_body(Entity *self, World *world, Entity *other) {
    const ArmouredBoss *boss = entity_view(self);
    const WorldTuning *tuning = &game_tuning(world)->world;
    Body *body = &other->body;
    if (body->kind != BODY_LOOSE || self->intangible || boss->timer.phase == ARMOURED_OPEN ||
        tuning->impact_speed == 0 || vec_length(body->velocity) < tuning->impact_speed ||
        vec_dot(body->velocity, enemy_way_to(other, self)) <= 0)
        return;
    hit_apply(world, &(Hit){.shot.owner = other->handle,
                            .target = self->handle,
                            .point = box_nearest(body_box(&self->body), body_centre(body)),
                            .direction = vec_unit(body->velocity),
                            .damage = tuning->impact_damage,
                            .is_impact = true});
    body->velocity = vec_scale(body->velocity, -REBOUND);
}

static Box lethal_box(const Entity *self) { return box_grow(body_box(&self->body), -LETHAL_INSET); }

/* Its touch hurts only in a dive or a swoop, each of which has had its warning. */
static void hurt_if_within(Entity *self, World *world, Entity *player, Box box) {
    const ArmouredBoss *boss = entity_view(self);
    bool is_attacking = boss->timer.phase == ARMOURED_ATTACKING || boss->has_just_attacked;
    if (!is_attacking || vec_is_zero(self->body.moved) || boss->damage == 0 || player->intangible ||
        !box_meets(box, body_box(&player->body)))
        return;
    hit_apply(world, &(Hit){.shot.owner = self->handle,
                            .target = player->handle,
                            .point = body_centre(&player->body),
                            .direction = enemy_way_to(self, player),
                            .damage = boss->damage,
                            .knockback = 1});
}

static void touch(Entity *self, World *world, Entity *player) {
    hurt_if_within(self, world, player, lethal_box(self));
}

/* A charge that goes further in a tick than its box is long could skip a player, who has no `touch`
 * then. */
static void overlap(Entity *self, World *world, Entity *other) {
    Box box = lethal_box(self);
    Vec2 moved = self->body.moved;
    bool skips = fabs(moved.x) > box_size(box).x || fabs(moved.y) > box_size(box).y;
    if (other->handle.index >= MAX_PLAYERS) meet_loose_body(self, world, other);
    else if (skips && !box_meets(box, body_box(&other->body)))
        hurt_if_within(self, world, other, box_swept(box, vec_scale(moved, -1)));
}

/* ---- Starting ---- */

/* Once awake it has no body, so that no weight or wall can stop a flight. It is placed as a
 * character, since online those are run by the server alone. */
static void spawn(Entity *self, World *world) {
    ArmouredBoss *boss = entity_state(self);
    self->team = TEAM_ENEMIES;
    self->body.kind = BODY_CHARACTER;
    boss->perch = self->body.position;
}

static const char *connect(Entity *self, World *world) {
    ArmouredBoss *boss = entity_state(self);
    const Entity *each = boss_script_find(world, boss->first_stage, &BOSS_STAGE_TYPE);
    if (!each) return "set its 'first_stage' to a boss_stage";
    for (int count = 0; each; count++) {
        const BossStage *stage = entity_view(each);
        if (count == MOST_STAGES) return "its stages go round in a circle, or are more than 32";
        boss->max_health += stage->health;
        if (count > 0) boss->stage_end += stage->health;
        each = boss_script_find(world, stage->next, &BOSS_STAGE_TYPE);
    }
    boss->stage = boss->first_stage;
    self->health = boss->max_health;
    return NULL;
}

const EntityType ARMOURED_BOSS_TYPE = {
    .name = "armoured_boss",
    STATE(ArmouredBoss, FIELDS),
    .size = {40, 44},
    .flies = true,
    .lasts = true,
    .sheet = "armoured_boss",
    .layer = LAYER_ENEMIES,
    .spawn = spawn,
    .connect = connect,
    .think = think,
    .touch = touch,
    .overlap = overlap,
    .hit = hit,
    .draw = armoured_draw,
    .draw_area = armoured_draw_area,
};
