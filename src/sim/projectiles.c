#include "sim/projectiles.h"

#include "sim/world.h"

const Field SHOT_KIND_FIELDS[] = {
    {FIELD(ShotKind, speed), SETTING("360", 1, 100000, "px/s"), .meaning = "How fast a shot flies"},
    {FIELD(ShotKind, lifetime), SETTING("0.9", 0.01, 60, "s"), .meaning = "How long, at most"},
    {FIELD(ShotKind, radius), SETTING("2", 0.01, 64, "px"), .meaning = "Half its width"},
    {FIELD(ShotKind, damage), SETTING("1", 0, 1000000, ""), .meaning = "The health that it takes"},
    {FIELD(ShotKind, impulse), SETTING("110", 0, 100000, "px/s"),
     .meaning = "The speed that it gives a loose body of mass 1"},
    {0},
};

const Field PROJECTILE_FIELDS[] = {
    {FIELD_GROUP_AS("owner", Projectile, id.owner, HANDLE_FIELDS)},
    {FIELD_AS("number", Projectile, id.number)},
    {FIELD(Projectile, team)},
    {FIELD(Projectile, launch_tick)},
    {FIELD(Projectile, origin)},
    {FIELD(Projectile, velocity)},
    {FIELD(Projectile, end_age)},
    {FIELD(Projectile, ends_on_level)},
    {FIELD(Projectile, radius)},
    {FIELD(Projectile, impulse)},
    {FIELD(Projectile, damage)},
    {0},
};

/* Against the level a shot is nearly a point, so that it gets through any gap that it fits. */
static const double LEVEL_RADIUS = 0.01;

Projectiles projectiles_new(Arena *arena, int capacity, int entity_capacity) {
    return (Projectiles){.items = ARENA_NEW(arena, Projectile, capacity),
                         .capacity = capacity,
                         .hits = ARENA_NEW(arena, Hit, capacity),
                         .targets = ARENA_NEW(arena, Target, entity_capacity),
                         .target_grid = grid_new(arena, entity_capacity, 4),
                         .found = ARENA_NEW(arena, int, entity_capacity)};
}

bool projectiles_launch(World *world, Entity *owner, const ShotKind *kind, Vec2 origin,
                        Vec2 direction) {
    Projectiles *list = &world->projectiles;
    if (list->count == list->capacity) {
        world->state.shots_refused++;
        return false;
    }
    Vec2 velocity = vec_scale(direction, kind->speed);
    double flown =
        scene_cast(&world->physics.scene, box_around(origin, vec(LEVEL_RADIUS, LEVEL_RADIUS)),
                   vec_scale(velocity, kind->lifetime));
    list->items[list->count++] = (Projectile){
        .id = {owner->handle, owner->shots_fired++},
        .team = owner->team,
        .launch_tick = world->state.tick,
        .origin = origin,
        .velocity = velocity,
        .end_age = kind->lifetime * lesser(flown, 1),
        .ends_on_level = flown <= 1,
        .radius = kind->radius,
        .impulse = kind->impulse,
        .damage = kind->damage,
    };
    return true;
}

static bool stops_shots(const World *world, const Entity *entity) {
    const Body *body = &entity->body;
    if (body->kind == BODY_NONE || entity->doomed) return false;
    return entity_type(world, entity)->hit || (body->kind != BODY_CHARACTER && !body->one_way);
}

static void list_targets(World *world) {
    Projectiles *list = &world->projectiles;
    int count = 0;
    for (int i = 0; i < world->awake_count; i++) {
        const Entity *entity = world->awake[i];
        if (!stops_shots(world, entity)) continue;
        Target *target = &list->targets[count++];
        target->entity = entity;
        target->solid = body_solid(&entity->body, target->corners);
        target->reach = box_swept(target->solid.bounds, vec_scale(entity->body.moved, -1));
    }
    grid_build(&list->target_grid, &list->targets->reach, sizeof(Target), count);
}

static bool may_hit(const Projectile *shot, const Entity *target) {
    return target->handle.index != shot->id.owner.index &&
           (!shot->team || shot->team != target->team);
}

/* The first target that the shot meets in `span` seconds from `age`, and in how many it does. */
static const Entity *find_target(World *world, const Projectile *shot, double age, double *span) {
    Projectiles *list = &world->projectiles;
    Box box = box_around(projectile_position(shot, age), vec(shot->radius, shot->radius));
    Vec2 move = vec_scale(shot->velocity, *span);
    double part_of_tick = *span * world_clock(world).rate, first = INFINITY, time;
    const Entity *struck = NULL;
    for (int i = grid_find(&list->target_grid, box_swept(box, move), list->found) - 1; i >= 0;
         i--) {
        const Target *target = &list->targets[list->found[i]];
        /* The target is already where the tick leaves it, so the shot is moved by as much. */
        Vec2 moved = target->entity->body.moved;
        if (may_hit(shot, target->entity) &&
            solid_is_crossed(&target->solid, box_shift(box, moved),
                             vec_along(move, moved, -part_of_tick), &time) &&
            time <= first) {
            first = time;
            struck = target->entity;
        }
    }
    if (struck) *span *= first;
    return struck;
}

/* Returns whether it flies on. */
static bool advance(World *world, const Projectile *shot) {
    Clock clock = world_clock(world);
    double age = (clock.tick - shot->launch_tick) * clock_dt(clock);
    bool ends = shot->end_age - age <= clock_dt(clock);
    double span = ends ? shot->end_age - age : clock_dt(clock);
    const Entity *target = find_target(world, shot, age, &span);
    Vec2 point = projectile_position(shot, age + span);
    if (target) {
        Vec2 impulse = vec_scale(vec_unit(shot->velocity), shot->impulse);
        Projectiles *list = &world->projectiles;
        list->hits[list->hit_count++] =
            (Hit){shot->id, target->handle, point, impulse, shot->damage};
    } else if (ends && shot->ends_on_level) {
        world_emit_at(world, "shot_stopped", shot->id.owner, point);
    }
    return !target && !ends;
}

void projectiles_advance(World *world) {
    Projectiles *list = &world->projectiles;
    list->hit_count = 0;
    if (list->count == 0) return;
    list_targets(world);
    for (int i = 0; i < list->count;) {
        if (advance(world, &list->items[i])) i++;
        else list->items[i] = list->items[--list->count];
    }
}

void hit_apply(World *world, const Hit *hit) {
    Entity *target = world_entity(world, hit->target);
    if (!target || target->doomed) return;
    world_emit_at(world, "hit", hit->target, hit->point);
    if (target->body.posed) return;
    if (target->body.kind == BODY_LOOSE) body_kick(&target->body, hit->impulse, hit->point);
    const EntityType *type = entity_type(world, target);
    if (type->hit) type->hit(target, world, hit);
}
