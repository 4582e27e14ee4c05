#include "sim/projectiles.h"

#include <string.h>

#include "sim/strike.h"

_Static_assert(MAX_SHOT_KINDS <= 64 && MAX_BALLS == 64, "each is a bit of a uint64_t");

void projectiles_init(Projectiles *list, Arena *arena, int capacity, int entity_capacity) {
    list->items = ARENA_NEW(arena, Projectile, capacity);
    list->due_ticks = ARENA_NEW(arena, int, capacity);
    list->capacity = capacity;
    list->targets = targets_new(arena, entity_capacity);
}

/* ---- Launching ---- */

/* Takes note of an item that has just been written. */
static void enrol(World *world, int index) {
    const double rounding = 1e-6;
    Projectiles *list = &world->projectiles;
    const Projectile *shot = &list->items[index];
    bool keeps_state = shot_kind_keeps_state(shot_kind_at(&world->tuning, shot->kind));
    double ticks = keeps_state ? 0 : shot->end_time * world_clock(world).rate - rounding;
    list->due_ticks[index] = shot->flight_tick + (int)ticks;
    list->kind_counts[shot->kind]++;
    list->kinds_in_use |= (uint64_t)1 << shot->kind;
}

bool projectiles_launch(World *world, Entity *owner, int kind, Vec2 origin, Vec2 direction) {
    Projectiles *list = &world->projectiles;
    /* A shot that answers a hit comes too late for this tick's tests, so it leaves in the next. */
    int tick = world->state.tick + list->is_past_advance;
    Projectile shot = {.flight_tick = tick,
                       .kind = kind,
                       .id = {owner->handle, owner->shots_fired},
                       .team = owner->team,
                       .launch_tick = tick};
    if (list->count == list->capacity || !shot_begin(world, &shot, origin, direction)) {
        world->state.shots_refused++;
        return false;
    }
    owner->shots_fired++;
    list->items[list->count] = shot;
    enrol(world, list->count++);
    return true;
}

const ShotKind *projectiles_fire(World *world, Entity *owner, const char *name, Vec2 origin,
                                 Vec2 direction) {
    int index = tuning_kind_named(&world->tuning, name);
    if (index == NO_KIND) return NULL;
    const ShotKind *kind = shot_kind_at(&world->tuning, index);
    int gaps = kind->spread == 360 ? kind->count : greater_int(1, kind->count - 1);
    bool is_fired = false;
    for (int i = 0; i < kind->count; i++) {
        double degrees = kind->spread / gaps * (i - (kind->count - 1) / 2.0);
        if (kind->jitter > 0)
            degrees += random_between(&owner->random, -kind->jitter, kind->jitter);
        is_fired |= projectiles_launch(world, owner, index, origin,
                                       vec_rotate(direction, vec_rotation(radians_of(degrees))));
    }
    return is_fired ? kind : NULL;
}

/* ---- Advancing ---- */

/* What this tick has to do for the shots of one kind. */
typedef struct Round {
    bool is_due, keeps_state;
    int since;    /* the first tick that they have not been tested for */
    double reach; /* how near to their centres a target must come */
} Round;

typedef struct Schedule {
    Round rounds[MAX_SHOT_KINDS];
    int due_since, waiting_since; /* the earliest of the kinds that are due, and of the others */
} Schedule;

/* All kinds with one interval fall due together, so that they share the cost of one grid. */
static void plan(const World *world, Schedule *schedule) {
    int tick = world->state.tick;
    schedule->due_since = schedule->waiting_since = tick + 1;
    for (uint64_t left = world->projectiles.kinds_in_use; left; left &= left - 1) {
        int index = __builtin_ctzll(left);
        const ShotKind *kind = shot_kind_at(&world->tuning, index);
        int interval = shot_kind_check_interval(kind);
        Round *round = &schedule->rounds[index];
        *round = (Round){.is_due = (tick + 1) % interval == 0,
                         .keeps_state = shot_kind_keeps_state(kind),
                         .since = tick - tick % interval,
                         .reach = kind->detect == DETECT_DISTANCE ? kind->radius
                                                                  : shot_kind_half_width(kind)};
        int *earliest = round->is_due ? &schedule->due_since : &schedule->waiting_since;
        *earliest = lesser_int(*earliest, round->since);
    }
}

/* Returns whether it flies on. */
static inline bool advance(World *world, Projectile *shot, const Round *round, double dt) {
    int tick = world->state.tick;
    if (round->keeps_state) shot_steer(world, shot);
    int since = greater_int(round->since, shot->flight_tick);
    double from = projectile_time_at(shot, since, dt), to = projectile_time_at(shot, tick + 1, dt);
    Box way = flight_bounds(&shot->flight, from, lesser(to, shot->end_time));
    int found = targets_find(&world->projectiles.targets, box_grow(way, round->reach));
    if (found && shot_strike(world, shot, found, since)) return false;
    if (to < shot->end_time) return true;
    shot_expire(world, shot, tick);
    return false;
}

static void drop(World *world, int index) {
    Projectiles *list = &world->projectiles;
    Projectile *shot = &list->items[index];
    if (shot_kind_at(&world->tuning, shot->kind)->detect == DETECT_BODY)
        list->balls_in_use &= ~((uint64_t)1 << shot->ball);
    if (--list->kind_counts[shot->kind] == 0) list->kinds_in_use &= ~((uint64_t)1 << shot->kind);
    *shot = list->items[--list->count];
    list->due_ticks[index] = list->due_ticks[list->count];
}

/* The first item from `index` on that is due by `tick`, or the count. */
static int next_due(const Projectiles *list, int index, int tick) {
    enum { BLOCK = 16 }; /* a loop of a fixed length, with no exit, is done in a few instructions */
    const int *due_ticks = list->due_ticks;
    for (; index + BLOCK <= list->count; index += BLOCK) {
        int any = 0;
        for (int i = 0; i < BLOCK; i++) any |= due_ticks[index + i] <= tick;
        if (any) break;
    }
    while (index < list->count && due_ticks[index] > tick) index++;
    return index;
}

static void advance_all(World *world, const Schedule *schedule) {
    Projectiles *list = &world->projectiles;
    double dt = clock_dt(world_clock(world));
    int tick = world->state.tick;
    bool has_targets = list->targets.grid.count > 0;
    for (int i = 0; (i = has_targets ? i : next_due(list, i, tick)) < list->count;) {
        Projectile *shot = &list->items[i];
        const Round *round = &schedule->rounds[shot->kind];
        if (shot->flight_tick > tick || !round->is_due || advance(world, shot, round, dt)) i++;
        else drop(world, i);
    }
}

void projectiles_advance(World *world) {
    Projectiles *list = &world->projectiles;
    if (list->count == 0) return;
    Schedule schedule;
    plan(world, &schedule);
    targets_observe(&list->targets, world);
    if (schedule.due_since <= world->state.tick) {
        targets_index(&list->targets, schedule.due_since);
        list->is_past_advance = true;
        advance_all(world, &schedule);
        hits_flush(world);
        list->is_past_advance = false;
    }
    targets_forget(&list->targets, list->count ? schedule.waiting_since : world->state.tick + 1);
}

/* ---- The list as state ---- */

static bool is_same_kind(const Tuning *before, const Tuning *after, int kind) {
    return kind < after->kind_count &&
           strcmp(before->kinds[kind].name, after->kinds[kind].name) == 0 &&
           fields_hash(0, SHOT_KINDS.fields, shot_kind_at(before, kind), FIELD_COSMETIC) ==
               fields_hash(0, SHOT_KINDS.fields, shot_kind_at(after, kind), FIELD_COSMETIC);
}

void projectiles_retune(World *world, const Tuning *tuning) {
    Projectiles *list = &world->projectiles;
    bool is_kept[MAX_SHOT_KINDS] = {0};
    for (int kind = 0; kind < world->tuning.kind_count; kind++)
        is_kept[kind] = is_same_kind(&world->tuning, tuning, kind);
    for (int i = list->count - 1; i >= 0; i--)
        if (!is_kept[list->items[i].kind]) drop(world, i);
    if (list->count == 0) list->targets.count = 0;
}

void projectiles_recount(World *world) {
    Projectiles *list = &world->projectiles;
    if (list->kinds_in_use) memset(list->kind_counts, 0, sizeof list->kind_counts);
    list->kinds_in_use = 0;
    for (int i = 0; i < list->count; i++) enrol(world, i);
}

static const Field PROJECTILE_FIELDS[] = {
    {FIELD_GROUP_AS("", Projectile, flight, FLIGHT_FIELDS)},
    {FIELD(Projectile, flight_tick)},
    {FIELD(Projectile, end_time)},
    {FIELD_GROUP_AS("owner", Projectile, id.owner, HANDLE_FIELDS)},
    {FIELD_AS("number", Projectile, id.number)},
    {FIELD(Projectile, team)},
    {FIELD(Projectile, launch_tick)},
    {FIELD(Projectile, ends_on_level)},
    {FIELD_GROUP(Projectile, quarry, HANDLE_FIELDS)},
    {FIELD(Projectile, bounces)},
    {0},
};

uint64_t projectiles_hash(uint64_t hash, const World *world) {
    const Projectiles *list = &world->projectiles;
    for (const Projectile *shot = list->items; shot < list->items + list->count; shot++) {
        /* By name, so that adding another kind to the file changes no hash. */
        hash = hash_text(hash, world->tuning.kinds[shot->kind].name);
        hash = fields_hash(hash, PROJECTILE_FIELDS, shot, 0);
        for (int i = 0; i < shot->pierced_count; i++) hash = hash_int(hash, shot->pierced[i]);
        if (shot_kind_at(&world->tuning, shot->kind)->detect == DETECT_BODY)
            hash = fields_hash(hash, BODY_FIELDS, &list->balls[shot->ball], 0);
    }
    for (int i = 0; i < list->targets.count; i++)
        hash = fields_hash(hash, SIGHTING_FIELDS, &list->targets.sightings[i], 0);
    return hash_int(hash, list->count);
}
