/* What one shot hits: the targets on its way, and those that its burst reaches. */
#include "sim/shots/impact.h"

typedef struct ShotContact {
    const TargetPose *pose; /* NULL for none */
    double time;            /* along the shot's flight */
} ShotContact;

void hits_flush(World *world) {
    Projectiles *list = &world->projectiles;
    for (int i = 0; i < list->hit_count; i++) hit_apply(world, &list->hits[i]);
    list->hit_count = 0;
}

static void queue_hit(World *world, const Projectile *shot, Impact impact, Vec2 point,
                      Vec2 direction) {
    Projectiles *list = &world->projectiles;
    const ShotKind *kind = shot_kind_at(&world->tuning, shot->kind);
    if (list->watcher.struck) list->watcher.struck(list->watcher.context, shot, impact);
    if (list->hit_count == MAX_PENDING_HITS) hits_flush(world);
    list->hits[list->hit_count++] = (Hit){shot->id,     impact.target,   point,        direction,
                                          kind->damage, kind->knockback, kind->impulse};
}

static bool can_damage(const Projectile *shot, const TargetPose *target_pose) {
    return (!target_pose->blocks || target_pose->takes_hits) && shot_may_hurt(shot, target_pose);
}

/* ---- Hits in flight ---- */

/* When a shot hits a target, or INFINITY. It uses relative motion: the target stands where its tick
 * left it, and the shot takes on the target's move. */
static double time_of_impact(const Projectile *shot, const ShotKind *kind,
                             const TargetPose *target_pose, double dt) {
    double start = projectile_time_at(shot, target_pose->tick, dt);
    double span = lesser(dt, shot->end_time - start);
    Flight relative = {
        vec_add(flight_position(&shot->flight, start), target_pose->moved),
        vec_along(flight_velocity(&shot->flight, start), target_pose->moved, -1 / dt),
        shot->flight.acceleration};
    if (span < 0) return INFINITY;
    Corner corners[MAX_BODY_CORNERS];
    Solid solid = target_pose_solid(target_pose, corners);
    if (kind->detect == DETECT_DISTANCE && !target_pose->blocks)
        return start + flight_nears_box(&relative, kind->radius, solid.bounds, span);
    return start + flight_meets_solid(&relative, shot_kind_half_width(kind), &solid, span);
}

/* Whether no wall, door or jointed body is between `from` and the point `to` of a target, in the
 * target's tick. Jointed bodies do not shield each other, so a burst shakes a whole bridge. */
static bool is_clear(const World *world, const TargetPose *target_pose, Vec2 from, Vec2 to) {
    const Targets *targets = &world->projectiles.targets;
    const Physics *physics = &world->physics;
    if (!flight_is_clear(&physics->scene, from, to) ||
        targets_have_door_between(targets, target_pose->tick, from, to))
        return false;
    return (target_pose->is_loose && physics_is_jointed(physics, target_pose->target.index)) ||
           !targets_have_plank_between(targets, physics, target_pose->tick, from, to);
}

/* A ball sinks into a wall as it bounces. Any other shot can touch a wall only as it ends. In both
 * cases it may also touch someone who stands against the far side of a thin one. */
static bool pokes_through_wall(const World *world, const Projectile *shot,
                               const TargetPose *target_pose, double time) {
    const double inset = 0.25; /* px; keeps the line's end off the floor under the target */
    const double same_time = 1e-9;
    bool is_ball = shot_kind_at(&world->tuning, shot->kind)->detect == DETECT_BODY,
         is_at_wall = shot->ends_on_level && time > shot->end_time - same_time;
    if (target_pose->blocks || !(is_ball || is_at_wall)) return false;
    Vec2 centre = flight_position(&shot->flight, time);
    return !is_clear(world, target_pose, centre,
                     box_nearest(box_grow(target_pose_box(target_pose), -inset), centre));
}

/* As time_of_impact, but a thin shot cannot slip between two logs of a bridge. */
static double time_of_contact(const World *world, const Projectile *shot, const ShotKind *kind,
                              const TargetPose *target_pose, double dt) {
    double time = time_of_impact(shot, kind, target_pose, dt);
    if (!isinf(time) || !target_pose->is_loose || target_pose->outline.is_round ||
        !physics_is_jointed(&world->physics, target_pose->target.index))
        return time;
    TargetPose longer = *target_pose;
    longer.size.x += 2 * PLANK_OVERLAP;
    return time_of_impact(shot, kind, &longer, dt);
}

static ShotContact first_contact(const World *world, const Projectile *shot, int found, int since) {
    const ShotKind *kind = shot_kind_at(&world->tuning, shot->kind);
    double dt = clock_dt(world_clock(world));
    ShotContact first = {NULL, INFINITY};
    for (int i = 0; i < found; i++) {
        const TargetPose *target_pose = targets_found(&world->projectiles.targets, i);
        bool counts =
            (target_pose->blocks && kind->detect != DETECT_BODY) || can_damage(shot, target_pose);
        if (!counts || target_pose->tick < since) continue;
        double time = time_of_contact(world, shot, kind, target_pose, dt);
        if (isinf(time) || pokes_through_wall(world, shot, target_pose, time)) continue;
        /* The grid's order depends on the interval, so it must not settle a tie. */
        if (time < first.time || (first.pose && time == first.time && target_pose < first.pose))
            first = (ShotContact){target_pose, time};
    }
    return first;
}

/* ---- At the end ---- */

/* Whether nothing that shields is between a point and the target, as its tick leaves it. */
static bool is_in_sight(const World *world, Vec2 from, const TargetPose *target_pose) {
    const double outset = 0.25; /* px */
    Box box = target_pose_box(target_pose);
    /* A solid platform would hide its own centre, so the line ends just outside it. */
    bool is_platform = target_pose->blocks && !target_pose->is_loose;
    return is_clear(world, target_pose, from,
                    is_platform ? box_nearest(box_grow(box, outset), from) : box_centre(box));
}

/* Hits every target within the shot's splash radius, except `spared`, which the shot hit
 * directly. */
static void burst(World *world, const Projectile *shot, double time, int tick,
                  const TargetPose *spared) {
    Vec2 centre = flight_position(&shot->flight, time);
    Targets *targets = &world->projectiles.targets;
    double reach = shot_kind_at(&world->tuning, shot->kind)->splash;
    int found = targets_find(targets, box_around(centre, vec(reach, reach)));
    for (int i = 0; i < found; i++) {
        const TargetPose *target_pose = targets_found(targets, i);
        Box box = target_pose_box(target_pose);
        bool counts =
            (target_pose->blocks && target_pose->is_loose) || can_damage(shot, target_pose);
        if (!counts || target_pose == spared || target_pose->tick != tick ||
            box_distance(box, centre) > reach)
            continue;
        if (is_in_sight(world, centre, target_pose))
            queue_hit(world, shot, (Impact){target_pose->target, time, tick, true},
                      box_nearest(box, centre), vec_unit(vec_sub(box_centre(box), centre)));
    }
}

static inline void emit(World *world, const char *name, Handle owner, Vec2 from, Vec2 end) {
    world_emit_minor(world, (Event){.name = name, .source = owner, .position = end, .from = from});
}

void projectiles_show_end(World *world, const ShotKind *kind, Handle owner, Vec2 from, Vec2 end,
                          bool is_stopped) {
    if (kind->detect == DETECT_HITSCAN) emit(world, "beam", owner, from, end);
    if (kind->splash > 0) emit(world, "burst", owner, from, end);
    else if (is_stopped) emit(world, "shot_stopped", owner, from, end);
}

/* Ends a shot, with its events and its burst. `struck` is NULL if it hit no target. */
static void finish(World *world, const Projectile *shot, double time, int tick,
                   const TargetPose *struck, bool is_stopped) {
    const ShotKind *kind = shot_kind_at(&world->tuning, shot->kind);
    const ShotWatcher *watcher = &world->projectiles.watcher;
    Vec2 end = flight_position(&shot->flight, time);
    projectiles_show_end(world, kind, shot->id.owner, shot->flight.origin, end, is_stopped);
    if (watcher->ended) watcher->ended(watcher->context, shot, end, is_stopped);
    if (kind->splash > 0 && !shot->is_ghost) burst(world, shot, time, tick, struck);
}

void shot_expire(World *world, const Projectile *shot, int tick) {
    double dt = clock_dt(world_clock(world));
    while (tick > shot->flight_tick && projectile_time_at(shot, tick, dt) >= shot->end_time) tick--;
    finish(world, shot, shot->end_time, tick, NULL, shot->ends_on_level);
}

bool shot_find_impacts(World *world, Projectile *shot, int found, int since) {
    const ShotKind *kind = shot_kind_at(&world->tuning, shot->kind);
    for (;;) {
        ShotContact contact = first_contact(world, shot, found, since);
        const TargetPose *target_pose = contact.pose;
        if (!target_pose) return false;
        Vec2 point = flight_position(&shot->flight, contact.time);
        /* Nearness sets a shot off through a wall too, but then it does no harm. */
        bool is_shielded = kind->detect == DETECT_DISTANCE && !target_pose->blocks &&
                           !is_in_sight(world, point, target_pose);
        if (!is_shielded)
            queue_hit(world, shot, (Impact){target_pose->target, contact.time, target_pose->tick},
                      point, vec_unit(flight_velocity(&shot->flight, contact.time)));
        if (target_pose->blocks || shot->pierced_count == kind->pierce) {
            finish(world, shot, contact.time, target_pose->tick, is_shielded ? NULL : target_pose,
                   is_shielded);
            return true;
        }
        shot->pierced[shot->pierced_count++] = target_pose->target.generation;
        shot->homing_target = (Handle){0};
    }
}
