/* One shot in a random room, against a plain reference: it looks at every solid and every target,
 * at every quarter of a pixel, with none of the engine's maths. */
#include "support/rig.h"
#include "support/toy_game.h"

enum { ROOM = 480, TARGETS = 14, MOST_TICKS = 200, LEVEL = -1 };

static const double TARGET_SPEED = 300, SAMPLE = 0.25, TOLERANCE = 0.02;

typedef struct Seen {
    Box box;
    Vec2 moved;
    bool is_there, blocks;
} Seen;

typedef struct Trial {
    Rig rig;
    const ShotKind *kind;
    Flight flight;
    double life;
    Seen seen[MOST_TICKS][TARGETS]; /* from the tick of the launch */
    bool has_ended;
    int target; /* or LEVEL */
    Vec2 point;
} Trial;

static void set_number(Level *level, const char *name, double value) {
    sketch_set(level, name, text_format("%.0f", value).text);
}

static Level *random_room(Random *random) {
    Level *level = sketch_flat(ROOM / TILE, ROOM / TILE, '#');
    sketch_box(level, "solid", 0, -1, ROOM, 1);
    sketch_point(level, "player", 8, ROOM - TILE);
    for (int i = 0; i < TARGETS + 6; i++) {
        Vec2 at = {random_between(random, 20, ROOM - 60), random_between(random, 20, ROOM - 80)};
        Vec2 size = i % 4 < 2 ? vec(1, random_between(random, 10, 90))
                              : vec(random_between(random, 10, 60), i % 3 ? 1 : 20);
        const char *class = i >= TARGETS ? "solid" : i % 2 ? "drone" : "platform";
        Object *object = sketch_box(level, class, at.x, at.y, size.x, size.y);
        if (i >= TARGETS + 2) object->degrees = random_between(random, 0, 360);
        if (i >= TARGETS) continue;
        double pace = random_below(random, 3) ? TARGET_SPEED * 0.7 : 0;
        set_number(level, "speed", random_between(random, -pace, pace));
        set_number(level, "climb", random_between(random, -pace, pace));
        if (random_below(random, 2)) set_number(level, "blink", 1 + random_below(random, 9));
    }
    return level;
}

static ShortText random_kind(Random *random, int check_every) {
    static const char *const DETECTIONS[] = {"ray", "ray", "box", "distance", "hitscan"};
    const char *detect = DETECTIONS[random_below(random, COUNT_OF(DETECTIONS))];
    double speed = random_below(random, 8) ? 100 * pow(1000, random_between(random, 0, 1)) : 100000;
    double radius = random_between(random, 1, 12);
    double drop = random_below(random, 2) * random_between(random, -1, 1) * lesser(4 * speed, 1e5);
    double acceleration = random_below(random, 2) * random_between(random, 0, 2000);
    return text_format(
        "shot.toy.detect=%s shot.toy.check_every=%d shot.toy.speed=%f shot.toy.radius=%f "
        "shot.toy.drop=%f shot.toy.acceleration=%f shot.toy.lifetime=2",
        detect, check_every, speed, radius, drop, acceleration);
}

static void watch_tick(Trial *trial, int tick) {
    const World *world = trial->rig.world;
    rig_run(&trial->rig, 1, 0);
    for (int i = 0; i < TARGETS; i++) {
        const Entity *entity = &world->entities[MAX_PLAYERS + i];
        trial->seen[tick][i] = (Seen){body_box(&entity->body), entity->body.moved,
                                      entity->body.kind != BODY_NONE && !entity->intangible,
                                      entity->body.kind == BODY_PLATFORM};
    }
    const Event *hit = world_event(world, "hit"),
                *end = hit ? hit : world_event(world, "shot_stopped");
    if (!end) return;
    trial->has_ended = true;
    trial->target = hit ? hit->source.index - MAX_PLAYERS : LEVEL;
    trial->point = end->position;
}

static void run_trial(Trial *trial, int seed, int check_every) {
    Random random = random_stream(11, (uint64_t)seed);
    Level *level = random_room(&random);
    *trial = (Trial){.rig = rig_start(&TOY_GAME, level, random_kind(&random, check_every).text)};
    World *world = trial->rig.world;
    rig_run(&trial->rig, random_below(&random, 40), 0);
    const ShotKind *kind = trial->kind = shot_kind_at(&world->tuning, 0);
    Vec2 origin = {random_between(&random, 5, ROOM - 5), random_between(&random, 5, ROOM - 30)};
    double angle = random_between(&random, 0, 2 * PI);
    Vec2 way = vec(cos(angle), sin(angle));
    trial->life = 2;
    trial->flight =
        (Flight){origin, vec_scale(way, kind->speed),
                 vec(way.x * kind->acceleration, way.y * kind->acceleration + kind->drop)};
    if (kind->detect == DETECT_HITSCAN) {
        trial->flight = (Flight){origin, vec_scale(way, kind->speed * 2 * 60)};
        trial->life = 1.0 / 60;
    }
    assert_true(projectiles_launch(world, trial->rig.player, 0, origin, way));
    for (int tick = 0; world->projectiles.count; tick++) watch_tick(trial, tick);
}

/* ---- The reference ---- */

static Vec2 position_at(const Flight *flight, double t) {
    return vec(flight->origin.x + flight->velocity.x * t + flight->acceleration.x * t * t / 2,
               flight->origin.y + flight->velocity.y * t + flight->acceleration.y * t * t / 2);
}

static double depth_in_box(Box box, Vec2 point) {
    return lesser(lesser(point.x - box.min.x, box.max.x - point.x),
                  lesser(point.y - box.min.y, box.max.y - point.y));
}

static double half_width(const Trial *trial) {
    return trial->kind->detect == DETECT_BOX ? trial->kind->radius : 0;
}

static double depth_in_level(const Trial *trial, Vec2 point) {
    const Geometry *geometry = &trial->rig.world->physics.scene.geometry;
    double deepest = -INFINITY, half = half_width(trial);
    for (int i = 0; i < geometry->solids.count; i++) {
        const Solid *solid = &geometry->solids.items[i];
        double depth = depth_in_box(solid->bounds, point) + half;
        for (int k = 0; k < solid->corner_count && depth > -1; k++) {
            Corner corner = solid->corners[k];
            depth = lesser(depth, vec_dot(corner.normal, vec_sub(corner.point, point)) +
                                      half * (fabs(corner.normal.x) + fabs(corner.normal.y)));
        }
        deepest = greater(deepest, depth);
    }
    return deepest;
}

static double depth_in_target(const Trial *trial, int target, int tick, double time) {
    const Seen *seen = &trial->seen[tick][target];
    if (!seen->is_there) return -INFINITY;
    Box box = box_shift(seen->box, vec_scale(seen->moved, time * 60 - tick - 1));
    Vec2 point = position_at(&trial->flight, time);
    if (trial->kind->detect != DETECT_DISTANCE || seen->blocks)
        return depth_in_box(box, point) + half_width(trial);
    return trial->kind->radius -
           hypot(greater(0, greater(box.min.x - point.x, point.x - box.max.x)),
                 greater(0, greater(box.min.y - point.y, point.y - box.max.y)));
}

/* x changes one way only, so it tells the time. */
static double time_of_end(const Trial *trial) {
    double early = 0, late = trial->life;
    for (int i = 0; i < 60 && trial->has_ended; i++) {
        double middle = (early + late) / 2;
        double short_by = trial->point.x - position_at(&trial->flight, middle).x;
        *(short_by * trial->flight.velocity.x > 0 ? &early : &late) = middle;
    }
    return late;
}

static void assert_passed_through_nothing(const Trial *trial, double end, int seed) {
    for (double time = 0; time < end - 1e-9;) {
        assert_that(depth_in_level(trial, position_at(&trial->flight, time)) < TOLERANCE,
                    "seed %d: it is in the level at %g s", seed, time);
        for (int i = 0; i < TARGETS; i++)
            assert_that(depth_in_target(trial, i, (int)(time * 60), time) < TOLERANCE,
                        "seed %d: it is in target %d at %g s", seed, i, time);
        Vec2 velocity = vec_along(trial->flight.velocity, trial->flight.acceleration, time);
        time += SAMPLE / (vec_length(velocity) + TARGET_SPEED);
    }
}

static bool is_shielded(const Trial *trial, int target, int tick) {
    Vec2 way = vec_sub(box_centre(trial->seen[tick][target].box), trial->point);
    for (int step = 0; step * SAMPLE <= vec_length(way); step++) {
        Vec2 point = vec_along(trial->point, vec_unit(way), step * SAMPLE);
        if (depth_in_level(trial, point) > -SAMPLE) return true;
        for (const Seen *seen = trial->seen[tick]; seen < trial->seen[tick] + TARGETS; seen++)
            if (seen->is_there && seen->blocks && depth_in_box(seen->box, point) > -SAMPLE)
                return true;
    }
    return false;
}

/* Such a shot stops without a hit. */
static bool was_set_off_through_a_wall(const Trial *trial, double end) {
    for (int tick = (int)(end * 60 - 1e-6); tick <= (int)(end * 60 + 1e-6); tick++)
        for (int i = 0; i < TARGETS && trial->kind->detect == DETECT_DISTANCE; i++)
            if (!trial->seen[tick][i].blocks && depth_in_target(trial, i, tick, end) > -TOLERANCE &&
                is_shielded(trial, i, tick))
                return true;
    return false;
}

static void assert_contact_is_real(const Trial *trial, double end, int seed) {
    if (trial->target == LEVEL && was_set_off_through_a_wall(trial, end)) return;
    double depth = depth_in_level(trial, trial->point);
    if (trial->target != LEVEL) /* between two ticks, it may belong to either */
        depth = greater(depth_in_target(trial, trial->target, (int)(end * 60 + 1e-6), end),
                        depth_in_target(trial, trial->target, (int)(end * 60 - 1e-6), end));
    assert_that(depth > -TOLERANCE, "seed %d: it stopped %g px short", seed, -depth);
}

TEST(a_shot_stops_at_the_first_thing_in_its_way_at_any_speed_and_interval) {
    static Trial trial, eager;
    int runs = test_is_long() ? 40000 : 2000, on_targets = 0, on_level = 0;
    for (int seed = 0; seed < runs; seed++) {
        run_trial(&trial, seed, 1 + seed % MAX_CHECK_INTERVAL);
        double end = time_of_end(&trial);
        assert_passed_through_nothing(&trial, end, seed);
        if (trial.has_ended) assert_contact_is_real(&trial, end, seed);
        on_targets += trial.has_ended && trial.target != LEVEL;
        on_level += trial.has_ended && trial.target == LEVEL;

        run_trial(&eager, seed, 1);
        assert_that(eager.has_ended == trial.has_ended && eager.target == trial.target &&
                        eager.point.x == trial.point.x && eager.point.y == trial.point.y,
                    "seed %d: the interval changed the hit", seed);
        rig_free(&trial.rig);
        rig_free(&eager.rig);
    }
    assert_true(on_targets > runs / 8 && on_level > runs / 8);
}
