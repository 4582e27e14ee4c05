/* Seeded heaps of every kind of body and joint, thrown about in a shut room while they sleep and
 * wake. */
#include "hero.h"

enum { BODIES = 14, JOINTS = 7, WIDTH = 400, FLOOR = 300, WALL = 4 };

static void add_polygon(Level *level, Random *random, Vec2 centre) {
    Vec2 points[MAX_OUTLINE_POINTS];
    int count = 3 + (int)random_below(random, MAX_OUTLINE_POINTS - 2);
    for (int i = 0; i < count; i++) {
        Vec2 way = vec_rotation((i + random_between(random, 0, 0.4)) * 2 * PI / count);
        points[i] = vec_add(centre, vec(18 * way.x, 12 * way.y));
    }
    sketch_line(level, "crate", SHAPE_POLYGON, points, count);
}

/* Returns its object's id. */
static int add_body(Level *level, Random *random, Vec2 centre) {
    double size = random_between(random, 8, 30);
    switch (random_below(random, 4)) {
    case 0: sketch_box(level, "crate", centre.x - size / 2, centre.y - size / 2, size, size); break;
    case 1:
        sketch_box(level, "barrel", centre.x - size / 2, centre.y - size / 2, size, size);
        break;
    case 2: sketch_box(level, "plank", centre.x - 22, centre.y - 3, 44, 6); break;
    default: add_polygon(level, random, centre);
    }
    sketch_set(level, "mass", text_format("%g", random_between(random, 0.3, 6)).text);
    return sketch_last(level)->id;
}

static Vec2 place_of(int nth) {
    int row = nth / 7;
    return vec(45 + nth % 7 * 52, 70 + row * 60);
}

static void add_joint(Level *level, Random *random, const int *ids, int nth) {
    static const char *const KINDS[] = {"pivot", "rod", "rope", "spring", "slider"};
    int kind = (int)random_below(random, COUNT_OF(KINDS));
    bool has_other = kind != 4 && random_below(random, 3);
    Vec2 from = place_of(nth), to = has_other ? place_of(nth + 7) : vec_add(from, vec(15, -35));
    if (kind == 0) sketch_point(level, "joint", from.x + 3, (from.y + to.y) / 2);
    else SKETCH_LINE(level, "joint", SHAPE_POLYLINE, {from.x + 2, from.y}, {to.x, to.y});
    sketch_set(level, "kind", KINDS[kind]);
    sketch_set(level, "body", text_format("%d", ids[nth]).text);
    if (has_other) sketch_set(level, "other", text_format("%d", ids[nth + 7]).text);
    if (random_below(random, 2)) sketch_set(level, "strength", "40");
    if (kind == 3) sketch_set(level, "damping", "0.5");
}

static Rig build(int seed, int rate) {
    Random random = random_stream((uint64_t)seed, 0);
    Level *level = sketch_flat(40, 30, '#');
    sketch_box(level, "solid", -WALL, FLOOR, WIDTH + 2 * WALL, WALL);
    sketch_box(level, "solid", -WALL, -WALL, WIDTH + 2 * WALL, WALL);
    sketch_box(level, "solid", WIDTH, 0, WALL, FLOOR);
    SKETCH_LINE(level, "solid", SHAPE_POLYGON, {0, FLOOR - 50}, {90, FLOOR}, {0, FLOOR});
    sketch_box(level, "one_way", 250, 230, 60, 4);
    sketch_point(level, "player", 600, 29 * TILE);
    int ids[BODIES];
    for (int i = 0; i < BODIES; i++) ids[i] = add_body(level, &random, place_of(i));
    for (int i = 0; i < JOINTS; i++)
        if (random_below(&random, 3)) add_joint(level, &random, ids, i);
    return hero_start(level, text_format("world.tick_rate=%d", rate).text);
}

static Body *body_at(const World *world, int nth) {
    return &world->entities[MAX_PLAYERS + nth].body;
}

static Vec2 anchor_of(const World *world, int body, Vec2 anchor) {
    const Body *holder = body == NO_BODY ? NULL : &world->entities[body].body;
    return holder ? vec_add(body_centre(holder), vec_rotate(anchor, vec_rotation(holder->angle)))
                  : anchor;
}

static double energy_in_spring(const World *world, const Joint *joint) {
    if (joint->kind != JOINT_SPRING || !world->entities[joint->owner].alive) return 0;
    double give = 1 / world->entities[joint->body].body.mass +
                  (joint->other == NO_BODY ? 0 : 1 / world->entities[joint->other].body.mass);
    double stretch = vec_length(vec_sub(anchor_of(world, joint->body, joint->anchor),
                                        anchor_of(world, joint->other, joint->other_anchor))) -
                     joint->length;
    double speed = stretch * 2 * PI / joint->period;
    return speed * speed / give / 2;
}

/* As the height, in pixels, to which it would lift all of the bodies. */
static double energy_of(const World *world) {
    const double gravity = game_tuning(world)->world.gravity;
    const Constraints *links = &world->physics.links;
    double energy = 0, mass = 0;
    for (int i = 0; i < BODIES; i++) {
        const Body *body = body_at(world, i);
        mass += body->mass;
        energy += body->mass * (vec_dot(body->velocity, body->velocity) / 2 -
                                gravity * body_centre(body).y) +
                  body_moment(body) * body->spin * body->spin / 2;
    }
    for (int i = 0; i < links->joint_count; i++)
        energy += energy_in_spring(world, &links->joints[i]);
    return energy / (mass * gravity);
}

/* The throws depend only on the seed and the tick, so that they come again after a restore. Returns
 * whether there was one. */
static bool run_tick(World *world, int seed) {
    int rate = world_clock(world).rate, tick = world->state.tick;
    bool throws = tick % (5 * rate) == 0;
    Random random = random_stream((uint64_t)seed, (uint32_t)tick + 1);
    for (int i = 0; throws && i < 4; i++) {
        Body *body = body_at(world, (int)random_below(&random, BODIES));
        Vec2 way = vec_rotation(random_between(&random, 0, 2 * PI));
        body_kick(body, vec_scale(way, body->mass * random_between(&random, 50, 700)),
                  vec_add(body_centre(body), vec(random_between(&random, -2, 2), 0)));
    }
    world_tick(world, (Input[MAX_PLAYERS]){0}, NULL);
    return throws;
}

/* A sleeper that is held up stays where it is when it is woken. */
static int check_sleepers(World *world, int seed) {
    Snapshot snapshot = {0};
    Body before[BODIES];
    int sleepers = 0;
    snapshot_save(&snapshot, world);
    for (int i = 0; i < BODIES; i++) {
        before[i] = *body_at(world, i);
        sleepers += before[i].asleep;
        body_at(world, i)->asleep = false;
    }
    for (int tick = 0; sleepers && tick < world_clock(world).rate / 10; tick++)
        world_tick(world, (Input[MAX_PLAYERS]){0}, NULL);
    for (int i = 0; i < BODIES; i++) {
        const Body *now = body_at(world, i);
        bool was_struck = false;
        for (int k = 0; k < BODIES; k++)
            was_struck |= !before[k].asleep && vec_length(before[k].velocity) > 20;
        assert_that(!before[i].asleep || was_struck ||
                        fabs(now->position.y - before[i].position.y) < 1,
                    "seed %d: body %d hung asleep at tick %d", seed, i, world->state.tick);
    }
    snapshot_restore(&snapshot, world);
    snapshot_free(&snapshot);
    return sleepers;
}

static void check_restore(World *world, World *other, int seed) {
    Snapshot snapshot = {0};
    snapshot_save(&snapshot, world);
    snapshot_restore(&snapshot, other);
    snapshot_free(&snapshot);
    run_tick(other, seed);
}

/* Returns how many times it found a body asleep. */
static int throw_about(int seed, int rate) {
    Rig rig = build(seed, rate), twin = build(seed, rate);
    World *world = rig.world;
    double least_energy = INFINITY;
    int sleepers = 0;
    while (world->state.tick < 15 * rate) {
        check_restore(world, twin.world, seed);
        if (run_tick(world, seed)) least_energy = INFINITY;
        int tick = world->state.tick;
        assert_that(world_hash_all(world) == world_hash_all(twin.world),
                    "seed %d: a restore differs at tick %d", seed, tick);
        least_energy = lesser(least_energy, energy_of(world));
        assert_that(energy_of(world) < least_energy + 2,
                    "seed %d: it gains %g px of energy by tick %d", seed,
                    energy_of(world) - least_energy, tick);
        for (int i = 0; i < BODIES; i++)
            assert_that(box_holds((Box){{0, 0}, {WIDTH, FLOOR}}, body_centre(body_at(world, i))),
                        "seed %d: body %d has left the room at tick %d", seed, i, tick);
        if (tick % (rate / 2) != 0) continue;
        sleepers += check_sleepers(world, seed);
        for (int i = 0; i < 5; i++)
            run_tick(twin.world, seed + 1); /* its caches are now another game's */
    }
    rig_free(&rig);
    rig_free(&twin);
    return sleepers;
}

TEST(no_body_escapes_gains_energy_or_hangs_asleep_and_every_tick_restores) {
    static const int RATES[] = {60, 30, 60, 120};
    int sleepers = 0, seeds = test_is_long() ? 100 : 6;
    for (int seed = 0; seed < seeds; seed++)
        sleepers += throw_about(seed, RATES[seed % COUNT_OF(RATES)]);
    assert_true(sleepers > 10 * seeds);
}

TEST(a_body_that_friction_holds_wedged_is_still_held_when_it_wakes) {
    assert_true(throw_about(7, 120) > 0);
    assert_true(throw_about(46, 60) > 0);
}

TEST(a_plank_that_tips_over_the_end_of_a_one_way_floor_is_not_lifted_onto_it) {
    assert_true(throw_about(72, 60) > 0);
}
