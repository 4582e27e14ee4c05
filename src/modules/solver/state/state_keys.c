#include "solver/state/state_keys.h"

#include "sim/queries.h"

/* How near an entity must be to affect a key, in multiples of StateHasher.unit. */
static const double LIFT_RANGE = 28, PATROL_RANGE = 12, ENEMY_RANGE = 8, CRATE_RANGE = 3,
                    SHOOTING_RANGE = 24, STRIKING_RANGE = 5;

static const double OBSERVING_SECONDS = 60, ENEMY_WAIT_SECONDS = 3, RESPAWN_WAIT_SECONDS = 10;

static bool is_of_moves(const FieldLeaf *leaf) { return leaf->flags & FIELD_MOVES_LEFT; }
static bool is_step(const FieldLeaf *leaf) { return leaf->flags & FIELD_STEP; }
static bool is_of_attack(const FieldLeaf *leaf) { return leaf->flags & FIELD_ATTACK; }
static bool is_mode(const FieldLeaf *leaf) {
    return (leaf->field->type == FIELD_BOOL || leaf->field->choices) && !is_of_attack(leaf);
}

StateHasher state_hasher_new(const World *world, double unit, double step_seconds) {
    StateHasher hasher = {unit, step_seconds};
    hasher.moves = field_subset_of(&hasher.arena, world->game->types[0]->fields, is_of_moves);
    hasher.modes = field_subset_of(&hasher.arena, world->game->types[0]->fields, is_mode);
    hasher.attacks = field_subset_of(&hasher.arena, world->game->types[0]->fields, is_of_attack);
    int types = 0;
    while (world->game->types[types]) types++;
    hasher.steps = ARENA_NEW(&hasher.arena, FieldSubset, types);
    for (int i = 0; i < types; i++)
        hasher.steps[i] = field_subset_of(&hasher.arena, world->game->types[i]->fields, is_step);
    hasher.patrols = ARENA_NEW(&hasher.arena, PatrolBounds, world->capacity);
    return hasher;
}

/* ---- Learning patrols ---- */

/* Puts the entities whose patrols are still to be learned in `observed`, and returns whether there
 * are any. Only an entity with a `think` moves by itself: a lift or a saw, and not a door or a
 * crate. Characters are left out, since they react to the player. */
static bool begin_observing(StateHasher *hasher, const World *world, Bitset *observed) {
    bool has_any = false;
    for (int i = 0; i < world->capacity; i++) {
        const Entity *entity = &world->entities[i];
        if (!entity->alive || !bitset_has(&world->changed, i) ||
            entity->body.kind == BODY_CHARACTER || i < MAX_PLAYERS ||
            !entity_type(world, entity)->think || hasher->patrols[i].is_observed)
            continue;
        if (!has_any) *observed = bitset_new(&hasher->arena, world->capacity);
        hasher->patrols[i] = (PatrolBounds){.is_observed = true,
                                            .area = body_box(&entity->body),
                                            .start = entity->body.position,
                                            .kind = entity->body.kind};
        bitset_put(observed, i, has_any = true);
    }
    return has_any;
}

/* Adds this tick's position to a patrol, and returns whether there is more to learn. An entity that
 * goes back and forth passes its start twice in a round trip. If the start is at one end, it is
 * watched for two round trips, which does no harm. */
static bool extend_patrol(PatrolBounds *patrol, const Entity *entity, int tick) {
    const Body *body = &entity->body;
    Box start = box_around(patrol->start, vec(1, 1));
    Vec2 before = vec_sub(body->position, body->moved);
    patrol->area = box_union(patrol->area, body_box(body));
    patrol->is_moving |= body->kind != patrol->kind || !vec_is_zero(body->moved);
    if (patrol->passes == 2) return false;
    patrol->period = tick + 1;
    patrol->passes += !box_holds(start, before) &&
                      box_meets(start, box_swept((Box){before, before}, body->moved));
    return true;
}

bool state_hasher_learn_patrols(StateHasher *hasher, SearchTree *tree, int64_t most_ticks) {
    World *world = tree->world;
    Bitset observed = {0};
    if (!begin_observing(hasher, world, &observed)) return false;
    /* Only the observed entities are simulated. Stop the others, or they would drift. */
    for (int i = 0; i < world->capacity; i++)
        if (bitset_has(&world->changed, i) && !bitset_has(&observed, i))
            world->entities[i].body.velocity = vec(0, 0);
    double ticks = lesser((double)most_ticks, clock_ticks(world_clock(world), OBSERVING_SECONDS));
    bool is_learning = true;
    for (int tick = 0; tick < ticks && is_learning; tick++, tree->ticks++) {
        world_tick(world, (Input[MAX_PLAYERS]){{0}}, &observed);
        is_learning = false;
        for (int i = bitset_next(&observed, 0); i >= 0; i = bitset_next(&observed, i + 1))
            is_learning |= extend_patrol(&hasher->patrols[i], &world->entities[i], tick);
    }
    return true;
}

/* ---- Keys ---- */

static uint64_t hash_rounded(uint64_t hash, Vec2 value, double step) {
    return hash_real(hash_real(hash, floor(value.x / step + 0.5)), floor(value.y / step + 0.5));
}

/* Returns 0 for still, 1 for slow or 2 for fast, with the velocity's sign. */
static int speed_class(double velocity, double step) {
    return sign_of(velocity) * ((fabs(velocity) > step / 2) + (fabs(velocity) > 2 * step));
}

typedef struct NearbyEntity {
    const Entity *entity;
    double distance;
} NearbyEntity;

typedef struct Surroundings {
    NearbyEntity lifts[2], enemy, crate;
    int touched_type, wait_ticks;
    uint64_t steps;  /* a hash of the FIELD_STEP fields within STRIKING_RANGE, or 0 */
    bool has_target; /* something that can be hit is within STRIKING_RANGE */
    uint64_t crates; /* a hash of every awake loose body's rough position, near or far */
} Surroundings;

static void keep_nearest(NearbyEntity *nearest, int count, NearbyEntity next) {
    for (int i = 0; i < count; i++) {
        if (next.distance >= nearest[i].distance) continue;
        NearbyEntity displaced = nearest[i];
        nearest[i] = next;
        next = displaced;
    }
}

static Surroundings find_surroundings(const StateHasher *hasher, const World *world) {
    const Entity *player = &world->entities[0];
    Vec2 centre = body_centre(&player->body);
    double unit = hasher->unit;
    Surroundings near = {{{NULL, LIFT_RANGE * unit}, {NULL, LIFT_RANGE * unit}},
                         {NULL, SHOOTING_RANGE * unit},
                         {NULL, CRATE_RANGE * unit}};
    for (int i = 0; i < world->awake_count; i++) {
        const Entity *entity = world->awake[i];
        if (!entity->alive || entity == player) continue;
        const PatrolBounds *patrol = &hasher->patrols[entity->handle.index];
        Box box = body_box(&entity->body);
        NearbyEntity own = {entity, box_distance(box, centre)};
        if (hasher->steps[entity->type].count && own.distance < STRIKING_RANGE * unit)
            near.steps += field_subset_hash(1, &hasher->steps[entity->type], entity->state);
        near.has_target |= own.distance < STRIKING_RANGE * unit && entity_takes_hits(world, entity);
        if (patrol->is_moving) {
            if (box_distance(patrol->area, centre) < PATROL_RANGE * unit)
                near.wait_ticks = greater_int(near.wait_ticks, patrol->period);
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

/* Mixes in the direction and age of the player's oldest shot, if there is one. */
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

/* Hashes a lift's position and direction. A distant lift's position is rounded more coarsely. */
static uint64_t hash_lift(NearbyEntity lift, double unit) {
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

static uint64_t hash_enemy(const StateHasher *hasher, NearbyEntity enemy, const World *world) {
    if (!enemy.entity) return 0;
    uint64_t hash = hash_int(hash_int(0, enemy.entity->handle.index), enemy.entity->health);
    if (enemy.distance < ENEMY_RANGE * hasher->unit)
        hash = hash_rounded(hash, enemy.entity->body.position, 3 * hasher->unit);
    return hash_shot(hash, world, hasher->step_seconds);
}

/* A number for what the player is touching, of the things that change what the buttons do. */
static int touches_of(const World *world, const Body *body) {
    Box box = box_grow(body_box(body), 1);
    return body->contacts.on_one_way + 2 * (body->contacts.wall != 0) +
           4 * (world_volume(world, box, SURFACE_LIQUID, NULL) != NULL) +
           8 * (world_volume(world, box, SURFACE_LADDER, NULL) != NULL);
}

StateKeys state_keys_of(const StateHasher *hasher, const World *world, uint64_t progress,
                        uint64_t abilities) {
    const Entity *player = &world->entities[0];
    const Body *body = &player->body;
    Clock clock = world_clock(world);
    if (!player->alive || body->kind == BODY_NONE) {
        uint64_t dead = hash_text(progress, "dead");
        return (StateKeys){dead, dead, dead,
                           dead, dead, .wait_ticks = clock_ticks(clock, RESPAWN_WAIT_SECONDS)};
    }
    double unit = hasher->unit, speed = unit / hasher->step_seconds;
    Surroundings near = find_surroundings(hasher, world);
    uint64_t obstacles = hash_obstacles(&near, unit) + near.steps,
             nearby = obstacles + hash_enemy(hasher, near.enemy, world);
    uint64_t moves = field_subset_hash(body->contacts.grounded, &hasher->moves, player->state);
    uint64_t modes = field_subset_hash(moves, &hasher->modes, player->state);
    uint64_t shared = hash_int(hash_bits(hash_bits(progress, moves), nearby), player->health);
    if (near.has_target) shared = field_subset_hash(shared, &hasher->attacks, player->state);

    StateKeys keys = {.nearby = nearby ? hash_bits(progress, nearby) : 0,
                      .wait_ticks = near.wait_ticks};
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
    keys.broad_context = hash_int(abilities, body->contacts.grounded);
    keys.context = hash_int(
        hash_int(hash_int(hash_bits(abilities, moves), touches_of(world, body)), near.touched_type),
        !near.enemy.entity + 2 * near.has_target + 4 * (near.steps != 0));
    if (near.enemy.distance < ENEMY_RANGE * unit)
        keys.wait_ticks = greater_int(keys.wait_ticks, clock_ticks(clock, ENEMY_WAIT_SECONDS));
    return keys;
}
