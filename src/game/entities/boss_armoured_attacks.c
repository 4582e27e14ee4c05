/* The armoured boss's attacks. Each is a glide to its place, a wind-up, the attack, and perhaps a
 * rest. All but a volley wind up again for each repeat. */
#include "game/entities/boss_armoured.h"

static const char *const WIND_UP_EVENTS[] = {[ATTACK_VOLLEY] = "boss_aimed",
                                             [ATTACK_DIVE] = "boss_loomed",
                                             [ATTACK_SWOOP] = "boss_reared",
                                             [ATTACK_RAIN] = "boss_tolled"};

static const double SHORTEST_GLIDE_SECONDS = 0.5, RAINING_SECONDS = 0.7;
/* A dive stops following its target this long before it drops, so that a step aside escapes it. */
static const double COMMITTED_SECONDS = 0.4;
static const double SHOT_CLEARANCE = 7; /* px from the floor or the ceiling */

/* ---- Choosing ---- */

/* NULL if that player has died or left. */
static const Entity *target_of(const ArmouredBoss *boss, const World *world) {
    bool is_slot = boss->target >= 0 && boss->target < MAX_PLAYERS;
    const Entity *player = is_slot ? world_player(world, boss->target) : NULL;
    return player && !player_is_dead(player) ? player : NULL;
}

/* Those whom it can see take turns. If it sees none, it keeps its target. */
static void choose_target(Entity *self, const World *world) {
    ArmouredBoss *boss = entity_state(self);
    for (int tries = 0; tries < MAX_PLAYERS; tries++) {
        boss->target = (boss->target + 1) % MAX_PLAYERS;
        const Entity *player = target_of(boss, world);
        if (player && entity_can_reach(world, self, player)) return;
    }
}

void armoured_next_attack(Entity *self, World *world) {
    ArmouredBoss *boss = entity_state(self);
    const BossStage *stage = entity_view(armoured_stage(boss, world));
    const Entity *last = armoured_attack(boss, world);
    int next = last ? ((const BossAttack *)entity_view(last))->next : 0;
    boss->attack = next ? next : stage->first_attack;
    boss->repeats = 0;
    const Entity *place = armoured_attack(boss, world);
    boss->to = place ? place->body.position : boss->perch;
    armoured_enter(self, world, ARMOURED_GLIDING, NULL);
}

/* ---- Winding up ---- */

static void begin_wind_up(Entity *self, World *world, const BossAttack *attack) {
    ArmouredBoss *boss = entity_state(self);
    choose_target(self, world);
    const Entity *target = target_of(boss, world);
    Vec2 feet = self->body.position;
    Box area = body_box(&armoured_stage(boss, world)->body);
    if (attack->kind == ATTACK_SWOOP) boss->to = vec(area.min.x + area.max.x - feet.x, feet.y);
    else if (attack->kind == ATTACK_DIVE) boss->to = armoured_landing(self, world, feet);
    else boss->to = target ? target->body.position : feet;
    armoured_enter(self, world, ARMOURED_WINDING_UP, WIND_UP_EVENTS[attack->kind]);
}

static void hover_over(Entity *self, const World *world, const Entity *target) {
    ArmouredBoss *boss = entity_state(self);
    const BossStage *stage = entity_view(armoured_stage(boss, world));
    Vec2 feet = self->body.position;
    double most = stage->speed * clock_dt(world_clock(world));
    feet.x += clamp(armoured_landing(self, world, target->body.position).x - feet.x, -most, most);
    armoured_move(self, world, feet);
    boss->to = armoured_landing(self, world, feet);
}

static void wind_up(Entity *self, World *world, const BossAttack *attack) {
    const ArmouredBoss *boss = entity_view(self);
    const Entity *target = target_of(boss, world);
    if (attack->kind == ATTACK_DIVE && target &&
        armoured_part(self, world, greater(0, attack->wind_up - COMMITTED_SECONDS)) < 1)
        hover_over(self, world, target);
    Vec2 looks_at = target && attack->kind != ATTACK_SWOOP ? target->body.position : boss->to;
    enemy_face(self, sign_of(looks_at.x - self->body.position.x));
    if (armoured_part(self, world, attack->wind_up) < 1) return;
    bool charges = attack->kind == ATTACK_DIVE || attack->kind == ATTACK_SWOOP;
    armoured_enter(self, world, ARMOURED_ATTACKING, charges ? "boss_charged" : NULL);
}

/* ---- Attacking: each function returns whether its attack is over ---- */

static bool charge(Entity *self, const World *world, const BossAttack *attack) {
    const ArmouredBoss *boss = entity_view(self);
    Vec2 way = vec_sub(boss->to, boss->from);
    double part = armoured_part(self, world, vec_length(way) / attack->speed);
    armoured_move(self, world, vec_along(boss->from, way, part));
    return part == 1;
}

static bool dive(Entity *self, World *world, const BossAttack *attack) {
    if (!charge(self, world, attack)) return false;
    Vec2 origin = vec_sub(self->body.position, vec(0, SHOT_CLEARANCE));
    for (int side = -1; side <= 1; side += 2)
        projectiles_fire(world, self, attack->shot, origin, vec(side, 0));
    world_emit(world, "boss_pounded", self);
    return true;
}

int armoured_raindrops(const Entity *self, const World *world, Vec2 drops[MOST_RAINDROPS]) {
    const ArmouredBoss *boss = entity_view(self);
    const BossAttack *attack = entity_view(armoured_attack(boss, world));
    Box area = body_box(&armoured_stage(boss, world)->body);
    double room_left = floor((boss->to.x - area.min.x) / attack->spacing),
           room_right = floor((area.max.x - boss->to.x) / attack->spacing);
    double drops_left =
        lesser(room_left, greater(MOST_RAINDROPS / 2.0, MOST_RAINDROPS - 1 - room_right));
    double first = boss->to.x - drops_left * attack->spacing;
    int count = 0;
    for (; count < MOST_RAINDROPS && first + count * attack->spacing <= area.max.x; count++) {
        Flight rise = {vec(first + count * attack->spacing, box_centre(area).y),
                       vec(0, -box_size(area).y)};
        double part = lesser(1, flight_meets_level(&rise, 0, &world->physics.scene, 1));
        drops[count] = vec_add(vec_along(rise.origin, rise.velocity, part), vec(0, SHOT_CLEARANCE));
    }
    return count;
}

static bool rain(Entity *self, World *world, const BossAttack *attack, int since) {
    if (world->state.tick == since) {
        Vec2 drops[MOST_RAINDROPS];
        for (int i = armoured_raindrops(self, world, drops); i-- > 0;)
            projectiles_fire(world, self, attack->shot, drops[i], vec(0, 1));
        world_emit(world, "boss_rained", self);
    }
    return armoured_part(self, world, RAINING_SECONDS) == 1;
}

static bool strike(Entity *self, World *world, const BossAttack *attack) {
    const ArmouredBoss *boss = entity_view(self);
    int first_tick = boss->timer.since + 1;
    Volleys volleys = {attack->shot, attack->count, attack->twist};
    switch (attack->kind) {
    case ATTACK_DIVE: return dive(self, world, attack);
    case ATTACK_SWOOP: return charge(self, world, attack);
    case ATTACK_RAIN: return rain(self, world, attack, first_tick);
    default: return !boss_fire_volleys(self, world, volleys, first_tick, target_of(boss, world));
    }
}

static void finish(Entity *self, World *world, const BossAttack *attack) {
    ArmouredBoss *boss = entity_state(self);
    bool is_done = attack->kind == ATTACK_VOLLEY || ++boss->repeats >= attack->count;
    if (is_done && attack->rest > 0) {
        armoured_enter(self, world, ARMOURED_RESTING, "boss_tired");
    } else if (is_done) {
        armoured_next_attack(self, world);
    } else if (attack->kind == ATTACK_DIVE) {
        boss->to = boss->from;
        armoured_enter(self, world, ARMOURED_GLIDING, NULL);
    } else {
        begin_wind_up(self, world, attack);
    }
}

static void glide(Entity *self, World *world, const BossAttack *attack) {
    const ArmouredBoss *boss = entity_view(self);
    const BossStage *stage = entity_view(armoured_stage(boss, world));
    Vec2 way = vec_sub(boss->to, boss->from);
    double part =
        armoured_part(self, world, greater(SHORTEST_GLIDE_SECONDS, vec_length(way) / stage->speed));
    armoured_move(self, world, boss_glide_point(boss->from, boss->to, part, 0));
    enemy_face(self, sign_of(way.x));
    if (part == 1) begin_wind_up(self, world, attack);
}

static void rest(Entity *self, World *world, const BossAttack *attack) {
    ArmouredBoss *boss = entity_state(self);
    if (armoured_part(self, world, attack->rest) < 1) return;
    if (boss->tutorial == TUTORIAL_UNTRIED) boss->tutorial = TUTORIAL_MISSED_A_REST;
    armoured_next_attack(self, world);
}

void armoured_think_attack(Entity *self, World *world) {
    const ArmouredBoss *boss = entity_view(self);
    const Entity *place = armoured_attack(boss, world);
    if (!place) return;
    const BossAttack *attack = entity_view(place);
    switch (boss->timer.phase) {
    case ARMOURED_GLIDING: glide(self, world, attack); break;
    case ARMOURED_WINDING_UP: wind_up(self, world, attack); break;
    case ARMOURED_ATTACKING:
        if (strike(self, world, attack)) finish(self, world, attack);
        break;
    default: rest(self, world, attack);
    }
}
