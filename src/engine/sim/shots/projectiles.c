#include "sim/shots/projectiles.h"

#include <string.h>

#include "sim/shots/impact.h"

_Static_assert(MAX_SHOT_KINDS <= 64 && MAX_BALLS == 64, "each is a bit of a uint64_t");

void projectiles_init(Projectiles *list, Arena *arena, int capacity, int entity_capacity) {
    list->items = ARENA_NEW(arena, Projectile, capacity);
    list->last_ticks = ARENA_NEW(arena, uint8_t, capacity);
    list->next_looks = ARENA_NEW(arena, uint8_t, capacity);
    list->lookahead = lookahead_new(arena, entity_capacity);
    list->ending = ARENA_NEW(arena, int, capacity);
    list->capacity = capacity;
    list->targets = targets_new(arena, entity_capacity);
}

/* ---- Launching ---- */

/* The tick in which `advance` will find that its flight has run out. */
static int last_tick_of(const World *world, const Projectile *shot) {
    Clock clock = world_clock(world);
    int interval = shot_kind_check_interval(shot_kind_at(&world->tuning, shot->kind));
    int tick = shot->flight_tick + greater_int(0, (int)(shot->end_time * clock.rate - 0.5));
    tick += projectile_time_at(shot, tick + 1, clock_dt(clock)) < shot->end_time;
    return interval == 1 ? tick : tick - tick % interval + interval - 1;
}

/* Adds a shot that has just been written to the list's counts. */
static void register_shot(World *world, int index) {
    Projectiles *list = &world->projectiles;
    const Projectile *shot = &list->items[index];
    list->last_ticks[index] = (uint8_t)last_tick_of(world, shot);
    list->next_looks[index] = (uint8_t)shot->flight_tick;
    list->kind_counts[shot->kind]++;
    list->kinds_in_use |= (uint64_t)1 << shot->kind;
}

/* Writes the item after the last, without counting it yet. */
static bool write_next(World *world, const Entity *owner, int kind, Vec2 origin, Vec2 direction) {
    static const Projectile BLANK; /* copying this is faster than clearing */
    Projectiles *list = &world->projectiles;
    Projectile *shot = &list->items[list->count];
    *shot = BLANK;
    /* A shot that is fired from a `hit` callback is too late for this tick's tests, so it leaves in
     * the next. */
    shot->flight_tick = shot->launch_tick = world->state.tick + list->is_past_advance;
    shot->kind = kind;
    shot->id = (ShotId){owner->handle, owner->shots_fired};
    shot->team = owner->team;
    shot->is_ghost = world_tuning_of(&world->tuning)->claims && owner->handle.index < MAX_PLAYERS &&
                     shot_kind_authority(shot_kind_at(&world->tuning, kind)) != SERVER_SIDED;
    return shot_begin(world, shot, origin, direction);
}

bool projectiles_launch(World *world, Entity *owner, int kind, Vec2 origin, Vec2 direction) {
    Projectiles *list = &world->projectiles;
    if (list->count == list->capacity || !write_next(world, owner, kind, origin, direction)) {
        world->state.shots_refused++;
        return false;
    }
    owner->shots_fired++;
    register_shot(world, list->count++);
    if (list->watcher.launched)
        list->watcher.launched(list->watcher.context, &list->items[list->count - 1], direction);
    return true;
}

const ShotKind *projectiles_fire(World *world, Entity *owner, const char *name, Vec2 origin,
                                 Vec2 direction) {
    int index = tuning_kind_named(&world->tuning, name);
    if (index == NO_KIND) return NULL;
    const ShotKind *kind = shot_kind_at(&world->tuning, index);
    if (kind->detect == DETECT_SWING) return NULL;
    origin = shot_clear_origin(world, owner, kind, origin);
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
typedef struct KindSchedule {
    bool is_due, keeps_state;
    bool looks_ahead; /* its flight is fixed, and it is due in every tick */
    int since;        /* the first tick that they have not been tested for */
    double reach;     /* how near to their centres a target must come */
} KindSchedule;

typedef struct Schedule {
    KindSchedule kinds[MAX_SHOT_KINDS];
    int due_since, waiting_since; /* the earliest of the kinds that are due, and of the others */
    bool keeps_state;             /* any of them */
} Schedule;

/* Works out which kinds of shot are tested in this tick. All kinds with the same interval are due
 * together, so that they share the cost of building one grid. */
static void schedule_kinds(const World *world, Schedule *schedule) {
    int tick = world->state.tick;
    schedule->due_since = schedule->waiting_since = tick + 1;
    schedule->keeps_state = false;
    for (uint64_t left = world->projectiles.kinds_in_use; left; left &= left - 1) {
        int index = __builtin_ctzll(left);
        const ShotKind *kind = shot_kind_at(&world->tuning, index);
        int interval = shot_kind_check_interval(kind);
        KindSchedule *due = &schedule->kinds[index];
        *due = (KindSchedule){.is_due = (tick + 1) % interval == 0,
                              .keeps_state = shot_kind_keeps_state(kind),
                              .since = tick - tick % interval,
                              .reach = shot_kind_reach(kind)};
        due->looks_ahead = !due->keeps_state && interval == 1;
        schedule->keeps_state |= due->keeps_state;
        int *earliest = due->is_due ? &schedule->due_since : &schedule->waiting_since;
        *earliest = lesser_int(*earliest, due->since);
    }
}

static bool is_due(const Schedule *schedule, const Projectile *shot, int tick) {
    return shot->flight_tick <= tick && schedule->kinds[shot->kind].is_due;
}

/* Tests one shot up to the end of this tick. Returns whether it is still in flight. */
static inline bool advance(World *world, Projectile *shot, const KindSchedule *due, double dt) {
    int tick = world->state.tick;
    if (due->keeps_state) shot_steer(world, shot);
    int since = greater_int(due->since, shot->flight_tick);
    double from = projectile_time_at(shot, since, dt), to = projectile_time_at(shot, tick + 1, dt);
    Box way = flight_bounds(&shot->flight, from, lesser(to, shot->end_time));
    int found = targets_find(&world->projectiles.targets, box_grow(way, due->reach));
    if (found && !shot->is_ghost && shot_find_impacts(world, shot, found, since)) return false;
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
    list->last_ticks[index] = list->last_ticks[list->count];
    list->next_looks[index] = list->next_looks[list->count];
}

/* Lists the items that may end in this tick, and has the cache fetch them all at once. */
static int find_ending(Projectiles *list, int tick) {
    const uint8_t *next = list->last_ticks, *end = next + list->count;
    int count = 0;
    for (; (next = memchr(next, (uint8_t)tick, (size_t)(end - next))); next++) {
        int index = list->ending[count++] = (int)(next - list->last_ticks);
        __builtin_prefetch(&list->items[index]);
        __builtin_prefetch(&list->items[index].ends_on_level);
    }
    return count;
}

/* With nothing to hit and nothing to steer, only a shot that ends needs a look. */
static void expire_ending(World *world, const Schedule *schedule, double dt) {
    Projectiles *list = &world->projectiles;
    int tick = world->state.tick;
    for (int i = find_ending(list, tick) - 1; i >= 0; i--) {
        const Projectile *shot = &list->items[list->ending[i]];
        if (!is_due(schedule, shot, tick) ||
            projectile_time_at(shot, tick + 1, dt) < shot->end_time)
            continue;
        shot_expire(world, shot, tick);
        drop(world, list->ending[i]);
    }
}

/* The next tick in which a shot that has just been tested may meet a target, or end. */
static int plan_next_look(World *world, int index, const KindSchedule *due, double dt) {
    Projectiles *list = &world->projectiles;
    const Projectile *shot = &list->items[index];
    int next = world->state.tick + 1;
    if (!due->looks_ahead || list->lookahead.valid_tick != next) return next;
    int clear = lookahead_clear_ticks(&list->lookahead, &shot->flight,
                                      projectile_time_at(shot, next, dt), due->reach, dt);
    return next + lesser_int(clear, (uint8_t)(list->last_ticks[index] - next));
}

static void advance_all(World *world, const Schedule *schedule, double dt) {
    const int fewest_worth_planning = 64;
    Projectiles *list = &world->projectiles;
    int tick = world->state.tick;
    if (list->count < fewest_worth_planning ||
        !lookahead_update(&list->lookahead, &list->targets, tick))
        memset(list->next_looks, (uint8_t)tick, (size_t)list->count);
    uint8_t *look = list->next_looks;
    while ((look = memchr(look, (uint8_t)tick, (size_t)(list->next_looks + list->count - look)))) {
        int index = (int)(look - list->next_looks);
        Projectile *shot = &list->items[index];
        const KindSchedule *due = &schedule->kinds[shot->kind];
        if (!is_due(schedule, shot, tick)) *look++ = (uint8_t)(tick + 1);
        else if (advance(world, shot, due, dt))
            *look++ = (uint8_t)plan_next_look(world, index, due, dt);
        else drop(world, index);
    }
}

void projectiles_advance(World *world) {
    Projectiles *list = &world->projectiles;
    if (list->count == 0) return;
    Schedule schedule;
    schedule_kinds(world, &schedule);
    targets_record(&list->targets, world);
    if (schedule.due_since <= world->state.tick) {
        targets_index(&list->targets, schedule.due_since);
        list->is_past_advance = true;
        double dt = clock_dt(world_clock(world));
        if (list->targets.grid.count > 0 || schedule.keeps_state) advance_all(world, &schedule, dt);
        else expire_ending(world, &schedule, dt);
        hits_flush(world);
        list->is_past_advance = false;
    }
    targets_forget(&list->targets, list->count ? schedule.waiting_since : world->state.tick + 1);
}

void projectiles_cancel(World *world, const Entity *owner) {
    Projectiles *list = &world->projectiles;
    int count_before = list->count;
    for (int i = list->count - 1; i >= 0; i--)
        if (list->items[i].id.owner.generation == owner->handle.generation) drop(world, i);
    if (list->count < count_before && list->watcher.cancelled)
        list->watcher.cancelled(list->watcher.context, owner);
    if (list->count == 0) list->targets.count = 0;
}

/* ---- Hits that were found elsewhere ---- */

Projectile *projectiles_find(const World *world, ShotId id) {
    const Projectiles *list = &world->projectiles;
    for (Projectile *shot = list->items; shot < list->items + list->count; shot++)
        if (shot->id.number == id.number && shot->id.owner.generation == id.owner.generation)
            return shot;
    return NULL;
}

void projectiles_aim(World *world, Projectile *shot, Vec2 origin, Vec2 direction) {
    shot_begin(world, shot, origin, direction);
}

void projectiles_refresh(World *world, const Projectile *shot) {
    Projectiles *list = &world->projectiles;
    list->last_ticks[shot - list->items] = (uint8_t)last_tick_of(world, shot);
    list->next_looks[shot - list->items] = (uint8_t)world->state.tick;
}

void projectiles_stop(World *world, Projectile *shot, Vec2 point) {
    shot->flight = (Flight){point};
    shot->flight_tick = world->state.tick;
    shot->end_time = 0;
    shot->ends_on_level = false;
    projectiles_refresh(world, shot);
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
    list->lookahead.valid_tick = NO_TICK;
    for (int i = 0; i < list->count; i++) register_shot(world, i);
}

const Field PROJECTILE_FIELDS[] = {
    {FIELD_GROUP_AS("", Projectile, flight, FLIGHT_FIELDS)},
    {FIELD(Projectile, flight_tick)},
    {FIELD(Projectile, end_time)},
    {FIELD_GROUP_AS("owner", Projectile, id.owner, HANDLE_FIELDS)},
    {FIELD_AS("number", Projectile, id.number)},
    {FIELD(Projectile, team)},
    {FIELD(Projectile, launch_tick)},
    {FIELD(Projectile, ends_on_level)},
    {FIELD(Projectile, is_ghost), .flags = FIELD_IDENTITY}, /* follows from its owner's number */
    {FIELD_GROUP_AS("quarry", Projectile, homing_target, HANDLE_FIELDS)},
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
        hash = fields_hash(hash, TARGET_POSE_FIELDS, &list->targets.poses[i], 0);
    return hash_int(hash, list->count);
}
