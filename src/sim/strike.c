/* What one shot hits: the targets on its way, and those that its burst reaches. */
#include "sim/strike.h"

typedef struct Contact {
    const Sighting *sighting; /* NULL for none */
    double time;              /* along the shot's flight */
} Contact;

void hits_flush(World *world) {
    Projectiles *list = &world->projectiles;
    for (int i = 0; i < list->hit_count; i++) hit_apply(world, &list->hits[i]);
    list->hit_count = 0;
}

static void note_hit(World *world, const Projectile *shot, Strike strike, Vec2 point,
                     Vec2 direction) {
    Projectiles *list = &world->projectiles;
    const ShotKind *kind = shot_kind_at(&world->tuning, shot->kind);
    if (list->watcher.struck) list->watcher.struck(list->watcher.context, shot, strike);
    if (list->hit_count == MAX_PENDING_HITS) hits_flush(world);
    list->hits[list->hit_count++] = (Hit){shot->id,     strike.target,   point,        direction,
                                          kind->damage, kind->knockback, kind->impulse};
}

/* ---- On the way ---- */

/* The target is held still where its tick leaves it, and the shot takes over its motion. */
static double time_of_meeting(const Projectile *shot, const ShotKind *kind, const Sighting *seen,
                              double dt) {
    double start = projectile_time_at(shot, seen->tick, dt);
    double span = lesser(dt, shot->end_time - start);
    Flight relative = {vec_add(flight_position(&shot->flight, start), seen->moved),
                       vec_along(flight_velocity(&shot->flight, start), seen->moved, -1 / dt),
                       shot->flight.acceleration};
    if (span < 0) return INFINITY;
    Corner corners[4];
    Solid solid = sighting_solid(seen, corners);
    if (kind->detect == DETECT_DISTANCE && !seen->blocks)
        return start + flight_nears_box(&relative, kind->radius, solid.bounds, span);
    return start + flight_meets_solid(&relative, shot_kind_half_width(kind), &solid, span);
}

/* Whether no wall, door or jointed body is between `from` and the point `to` of a target, in the
 * target's tick. Jointed bodies do not shield each other, so a burst shakes a whole bridge. */
static bool is_clear(const World *world, const Sighting *seen, Vec2 from, Vec2 to) {
    const Targets *targets = &world->projectiles.targets;
    const Physics *physics = &world->physics;
    if (!flight_is_clear(&physics->scene, from, to) ||
        targets_have_door_between(targets, seen->tick, from, to))
        return false;
    return (seen->is_loose && physics_is_jointed(physics, seen->target.index)) ||
           !targets_have_plank_between(targets, physics, seen->tick, from, to);
}

/* A ball sinks into a wall as it bounces. Any other shot can touch a wall only as it ends. In both
 * cases it may also touch someone who stands against the far side of a thin one. */
static bool pokes_through_wall(const World *world, const Projectile *shot, const Sighting *seen,
                               double time) {
    const double inset = 0.25; /* px; keeps the line's end off the floor under the target */
    const double same_time = 1e-9;
    bool is_ball = shot_kind_at(&world->tuning, shot->kind)->detect == DETECT_BODY,
         is_at_wall = shot->ends_on_level && time > shot->end_time - same_time;
    if (seen->blocks || !(is_ball || is_at_wall)) return false;
    Vec2 centre = flight_position(&shot->flight, time);
    return !is_clear(world, seen, centre,
                     box_nearest(box_grow(sighting_box(seen), -inset), centre));
}

/* As time_of_meeting, but a thin shot cannot slip between two logs of a bridge. */
static double time_of_contact(const World *world, const Projectile *shot, const ShotKind *kind,
                              const Sighting *seen, double dt) {
    double time = time_of_meeting(shot, kind, seen, dt);
    if (!isinf(time) || !seen->is_loose || !physics_is_jointed(&world->physics, seen->target.index))
        return time;
    Sighting longer = *seen;
    longer.size.x += 2 * PLANK_OVERLAP;
    return time_of_meeting(shot, kind, &longer, dt);
}

static Contact first_contact(const World *world, const Projectile *shot, int found, int since) {
    const ShotKind *kind = shot_kind_at(&world->tuning, shot->kind);
    double dt = clock_dt(world_clock(world));
    Contact first = {NULL, INFINITY};
    for (int i = 0; i < found; i++) {
        const Sighting *seen = targets_found(&world->projectiles.targets, i);
        bool counts = seen->blocks ? kind->detect != DETECT_BODY : shot_may_hurt(shot, seen);
        if (!counts || seen->tick < since) continue;
        double time = time_of_contact(world, shot, kind, seen, dt);
        if (isinf(time) || pokes_through_wall(world, shot, seen, time)) continue;
        /* The grid's order depends on the interval, so it must not settle a tie. */
        if (time < first.time || (first.sighting && time == first.time && seen < first.sighting))
            first = (Contact){seen, time};
    }
    return first;
}

/* ---- At the end ---- */

/* Whether nothing that shields is between a point and the target, as its tick leaves it. */
static bool is_in_sight(const World *world, Vec2 from, const Sighting *seen) {
    return is_clear(world, seen, from, box_centre(sighting_box(seen)));
}

/* `spared` has been hit already. */
static void burst(World *world, const Projectile *shot, double time, int tick,
                  const Sighting *spared) {
    Vec2 centre = flight_position(&shot->flight, time);
    Targets *targets = &world->projectiles.targets;
    double reach = shot_kind_at(&world->tuning, shot->kind)->splash;
    int found = targets_find(targets, box_around(centre, vec(reach, reach)));
    for (int i = 0; i < found; i++) {
        const Sighting *seen = targets_found(targets, i);
        Box box = sighting_box(seen);
        bool counts = seen->blocks ? seen->is_loose : shot_may_hurt(shot, seen);
        if (!counts || seen == spared || seen->tick != tick || box_distance(box, centre) > reach)
            continue;
        if (is_in_sight(world, centre, seen))
            note_hit(world, shot, (Strike){seen->target, time, tick, true},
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

/* `struck` is NULL if it hit no target. */
static void finish(World *world, const Projectile *shot, double time, int tick,
                   const Sighting *struck, bool is_stopped) {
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

bool shot_strike(World *world, Projectile *shot, int found, int since) {
    const ShotKind *kind = shot_kind_at(&world->tuning, shot->kind);
    for (;;) {
        Contact contact = first_contact(world, shot, found, since);
        const Sighting *seen = contact.sighting;
        if (!seen) return false;
        Vec2 point = flight_position(&shot->flight, contact.time);
        /* Nearness sets a shot off through a wall too, but then it does no harm. */
        bool is_shielded =
            kind->detect == DETECT_DISTANCE && !seen->blocks && !is_in_sight(world, point, seen);
        if (!is_shielded)
            note_hit(world, shot, (Strike){seen->target, contact.time, seen->tick}, point,
                     vec_unit(flight_velocity(&shot->flight, contact.time)));
        if (seen->blocks || shot->pierced_count == kind->pierce) {
            finish(world, shot, contact.time, seen->tick, is_shielded ? NULL : seen, is_shielded);
            return true;
        }
        shot->pierced[shot->pierced_count++] = seen->target.generation;
        shot->quarry = (Handle){0};
    }
}
