#include "solver/keys.h"

/* In units: how near a thing must be to count. */
static const double LIFT_RANGE = 28, HAUNT_RANGE = 12, ENEMY_RANGE = 8, CRATE_RANGE = 3,
                    SHOOTING_RANGE = 24;

static const double SCOUTING_SECONDS = 60, ENEMY_PATIENCE_SECONDS = 3, DEATH_PATIENCE_SECONDS = 10;

static bool is_of_moves(const FieldLeaf *leaf) { return leaf->flags & FIELD_MOVES_LEFT; }
static bool is_mode(const FieldLeaf *leaf) {
    return leaf->field->type == FIELD_BOOL || leaf->field->choices;
}

Keymaker keymaker_new(const World *world, double unit, double step_seconds) {
    Keymaker maker = {unit, step_seconds};
    maker.moves = picks_from(&maker.arena, world->game->types[0]->fields, is_of_moves);
    maker.modes = picks_from(&maker.arena, world->game->types[0]->fields, is_mode);
    maker.haunts = ARENA_NEW(&maker.arena, Haunt, world->capacity);
    return maker;
}

/* ---- Scouting ---- */

/* Only what thinks moves by itself: a lift, a swing or a saw, and not a door or a crate. Characters
 * are left out, since they answer to the player. */
static bool begin_scouting(Keymaker *maker, const World *world, Bitset *scouted) {
    bool has_any = false;
    for (int i = 0; i < world->capacity; i++) {
        const Entity *entity = &world->entities[i];
        if (!entity->alive || !bitset_has(&world->changed, i) ||
            entity->body.kind == BODY_CHARACTER || i < MAX_PLAYERS ||
            !entity_type(world, entity)->think || maker->haunts[i].is_scouted)
            continue;
        if (!scouted->words) *scouted = bitset_new(&maker->arena, world->capacity);
        maker->haunts[i] = (Haunt){.is_scouted = true,
                                   .area = body_box(&entity->body),
                                   .start = entity->body.position,
                                   .kind = entity->body.kind};
        bitset_put(scouted, i, has_any = true);
    }
    return has_any;
}

/* Returns whether there is more to learn of it. To and fro, it passes its start twice in a round,
 * unless that is at one end; then it is watched for two rounds, which does no harm. */
static bool follow_haunt(Haunt *haunt, const Entity *entity, int tick) {
    const Body *body = &entity->body;
    Box start = box_around(haunt->start, vec(1, 1));
    Vec2 before = vec_sub(body->position, body->moved);
    haunt->area = box_union(haunt->area, body_box(body));
    haunt->is_restless |= body->kind != haunt->kind || !vec_is_zero(body->moved);
    if (haunt->passes == 2) return false;
    haunt->period = tick + 1;
    haunt->passes += !box_holds(start, before) &&
                     box_meets(start, box_swept((Box){before, before}, body->moved));
    return true;
}

bool keymaker_scout(Keymaker *maker, Tree *tree, int64_t most_ticks) {
    World *world = tree->world;
    Bitset scouted = {0};
    if (!begin_scouting(maker, world, &scouted)) return false;
    /* The others are not simulated, and would coast. */
    for (int i = 0; i < world->capacity; i++)
        if (bitset_has(&world->changed, i) && !bitset_has(&scouted, i))
            world->entities[i].body.velocity = vec(0, 0);
    double ticks = lesser((double)most_ticks, clock_ticks(world_clock(world), SCOUTING_SECONDS));
    bool is_learning = true;
    for (int tick = 0; tick < ticks && is_learning; tick++, tree->ticks++) {
        world_tick(world, (Input[MAX_PLAYERS]){{0}}, &scouted);
        is_learning = false;
        for (int i = bitset_next(&scouted, 0); i >= 0; i = bitset_next(&scouted, i + 1))
            is_learning |= follow_haunt(&maker->haunts[i], &world->entities[i], tick);
    }
    return true;
}

/* ---- Keys ---- */

static uint64_t hash_rounded(uint64_t hash, Vec2 value, double step) {
    return hash_real(hash_real(hash, floor(value.x / step + 0.5)), floor(value.y / step + 0.5));
}

/* Still, slow or fast, either way. */
static int speed_class(double velocity, double step) {
    return sign_of(velocity) * ((fabs(velocity) > step / 2) + (fabs(velocity) > 2 * step));
}

typedef struct Nearby {
    const Entity *entity;
    double distance;
} Nearby;

typedef struct Surroundings {
    Nearby lifts[2], enemy, crate;
    int touched_type, patience;
    uint64_t crates; /* wherever they are */
} Surroundings;

static void keep_nearest(Nearby *nearest, int count, Nearby next) {
    for (int i = 0; i < count; i++) {
        if (next.distance >= nearest[i].distance) continue;
        Nearby displaced = nearest[i];
        nearest[i] = next;
        next = displaced;
    }
}

static Surroundings look_round(const Keymaker *maker, const World *world) {
    const Entity *player = &world->entities[0];
    Vec2 centre = body_centre(&player->body);
    double unit = maker->unit;
    Surroundings near = {{{NULL, LIFT_RANGE * unit}, {NULL, LIFT_RANGE * unit}},
                         {NULL, SHOOTING_RANGE * unit},
                         {NULL, CRATE_RANGE * unit}};
    for (int i = 0; i < world->awake_count; i++) {
        const Entity *entity = world->awake[i];
        if (!entity->alive || entity == player) continue;
        const Haunt *haunt = &maker->haunts[entity->handle.index];
        Box box = body_box(&entity->body);
        Nearby own = {entity, box_distance(box, centre)};
        if (haunt->is_restless) {
            if (box_distance(haunt->area, centre) < HAUNT_RANGE * unit)
                near.patience = greater_int(near.patience, haunt->period);
            keep_nearest(near.lifts, COUNT_OF(near.lifts), own);
        } else if (entity->body.kind == BODY_LOOSE && !entity_type(world, entity)->count_parts) {
            keep_nearest(&near.crate, 1, own);
            near.crates = hash_rounded(near.crates, entity->body.position, 4 * unit);
        } else if (entity->body.kind == BODY_CHARACTER && entity->handle.index >= MAX_PLAYERS) {
            keep_nearest(&near.enemy, 1, own);
        }
        if (entity_type(world, entity)->touch && box_meets(box, body_box(&player->body)))
            near.touched_type = entity->type;
    }
    return near;
}

/* Of the player's shots, the one that has flown longest: its heading, and how long. */
static uint64_t hash_shot(uint64_t hash, const World *world, double step_seconds) {
    const Projectile *oldest = NULL;
    for (int i = 0; i < world->projectiles.count; i++) {
        const Projectile *shot = &world->projectiles.items[i];
        if (shot->id.owner.index == 0 && (!oldest || shot->id.number < oldest->id.number))
            oldest = shot;
    }
    if (!oldest) return hash;
    double age = (world->state.tick - oldest->launch_tick) * clock_dt(world_clock(world));
    return hash_rounded(hash_real(hash, floor(age / (2 * step_seconds))),
                        vec_unit(oldest->flight.velocity), 1);
}

/* The further away it is, the less exactly it matters where. */
static uint64_t hash_lift(Nearby lift, double unit) {
    if (!lift.entity) return 0;
    const Body *body = &lift.entity->body;
    double step = lift.distance < 6 * unit    ? 2 * unit
                  : lift.distance < 14 * unit ? 4 * unit
                                              : 8 * unit;
    Vec2 way = vec(sign_of(body->moved.x), sign_of(body->moved.y));
    return hash_rounded(hash_rounded(hash_real(body->kind, step), body->position, step), way, 1);
}

static uint64_t hash_obstacles(const Surroundings *near, double unit) {
    uint64_t hash = hash_lift(near->lifts[0], unit) + hash_lift(near->lifts[1], unit);
    return near->crate.entity ? hash_rounded(hash, near->crate.entity->body.position, unit) : hash;
}

static uint64_t hash_enemy(const Keymaker *maker, Nearby enemy, const World *world) {
    if (!enemy.entity) return 0;
    uint64_t hash = hash_int(hash_int(0, enemy.entity->handle.index), enemy.entity->health);
    if (enemy.distance < ENEMY_RANGE * maker->unit)
        hash = hash_rounded(hash, enemy.entity->body.position, 3 * maker->unit);
    return hash_shot(hash, world, maker->step_seconds);
}

Keys keys_of(const Keymaker *maker, const World *world, uint64_t progress) {
    const Entity *player = &world->entities[0];
    const Body *body = &player->body;
    Clock clock = world_clock(world);
    if (!player->alive || body->kind == BODY_NONE) {
        uint64_t dead = hash_text(progress, "dead");
        return (Keys){dead, dead, dead,
                      dead, dead, .patience = clock_ticks(clock, DEATH_PATIENCE_SECONDS)};
    }
    double unit = maker->unit, speed = unit / maker->step_seconds;
    Surroundings near = look_round(maker, world);
    uint64_t obstacles = hash_obstacles(&near, unit),
             things = obstacles + hash_enemy(maker, near.enemy, world);
    uint64_t moves = picks_hash(body->contacts.grounded, &maker->moves, player->state);
    uint64_t modes = picks_hash(moves, &maker->modes, player->state);
    uint64_t shared = hash_int(hash_bits(hash_bits(progress, moves), things), player->health);

    Keys keys = {.things = things ? hash_bits(progress, things) : 0, .patience = near.patience};
    keys.location =
        hash_rounded(hash_int(progress, body->contacts.grounded), body->position, 2 * unit);
    keys.situation = hash_rounded(shared, body->position, 2 * unit);
    keys.rough = hash_rounded(hash_bits(hash_bits(keys.location, moves), obstacles),
                              vec(sign_of(body->velocity.x), sign_of(body->velocity.y)), 1);
    keys.coarse =
        hash_int(hash_rounded(shared, body->position, unit), speed_class(body->velocity.x, speed));
    keys.coarse = hash_int(keys.coarse, speed_class(body->velocity.y, speed));
    keys.fine = hash_rounded(hash_bits(keys.coarse, modes + near.crates), body->position, unit / 4);
    keys.fine = hash_rounded(keys.fine, body->velocity, speed / 4);
    int surface = body->contacts.on_one_way + 2 * (body->contacts.wall != 0);
    keys.context =
        hash_int(hash_int(hash_int(moves, surface), near.touched_type), !near.enemy.entity);
    if (near.enemy.distance < ENEMY_RANGE * unit)
        keys.patience = greater_int(keys.patience, clock_ticks(clock, ENEMY_PATIENCE_SECONDS));
    return keys;
}
