#include "support/rig.h"
#include "support/toy_game.h"

static Level *yard(void) {
    Level *level =
        SKETCH("                        ", "                        ", "                        ",
               "        c               ", "        c      --       ", "    P   cc   c       /##",
               "##^#########\\ ###  #####");
    sketch_point(level, "walker", 250, 96);
    sketch_set(level, "speed", "40");
    sketch_box(level, "platform", 0, 60, 48, 8);
    sketch_set(level, "speed", "9");
    return level;
}

static const char *const GUNS[] = {
    "shot.toy.detect=ray shot.toy.speed=90 shot.toy.check_every=7 shot.toy.pierce=1",
    "shot.toy.detect=body shot.toy.splash=40 shot.toy.damage=0",
    "shot.toy.detect=box shot.toy.turn_rate=200 shot.toy.jitter=20 shot.toy.damage=0",
    "shot.toy.detect=distance shot.toy.splash=30 shot.toy.drop=300 shot.toy.check_every=32"};

enum { FUTURE = 600 };

typedef struct Future {
    uint64_t hashes[FUTURE];
    int swinging_ticks, spawns, deaths;
} Future;

static void live(Rig *rig, Random random, int ticks, Future *future) {
    int generations = rig->world->state.generations, deaths = (int)rig_value(rig, "deaths");
    Input input = {0};
    for (int tick = 0; tick < ticks; tick++) {
        input = rig_random_input(&random, input, TOY_ALL);
        world_tick(rig->world, (Input[MAX_PLAYERS]){input}, NULL);
        if (!future) continue;
        const Constraints *links = &rig->world->physics.links;
        future->hashes[tick] = world_hash_all(rig->world);
        future->swinging_ticks +=
            links->joint_count && links->joints[0].impulse.x != 0 && !rig->body->contacts.grounded;
    }
    if (!future) return;
    future->spawns += rig->world->state.generations - generations;
    future->deaths += (int)rig_value(rig, "deaths") - deaths;
}

TEST(a_restore_gives_the_same_600_ticks_in_the_same_world_or_a_new_one) {
    static Future first, again;
    for (int run = 0; run < 20; run++) {
        Rig rig = rig_start(&TOY_GAME, yard(), GUNS[run % COUNT_OF(GUNS)]);
        Rig fresh = rig_start(&TOY_GAME, yard(), "");
        Snapshot snapshot = {0};
        live(&rig, (Random)run, 37 * run, NULL);
        snapshot_save(&snapshot, rig.world);
        live(&rig, (Random)run + 100, FUTURE, &first);
        for (int is_fresh = 0; is_fresh < 2; is_fresh++) {
            Rig *target = is_fresh ? &fresh : &rig;
            snapshot_restore(&snapshot, target->world);
            live(target, (Random)run + 100, FUTURE, &again);
            assert_memory_equal(first.hashes, again.hashes, sizeof first.hashes);
        }
        snapshot_free(&snapshot);
        rig_free(&rig);
        rig_free(&fresh);
    }
    assert_true(first.swinging_ticks > 500 && first.spawns > 100 && first.deaths >= 5);
}

TEST(the_gameplay_hash_ignores_the_animator) {
    Rig rig = rig_start(&TOY_GAME, yard(), "");
    uint64_t gameplay = world_hash(rig.world), all = world_hash_all(rig.world);
    rig.player->animator.since++;
    assert_true(world_hash(rig.world) == gameplay && world_hash_all(rig.world) != all);
    rig.body->position.x = nextafter(rig.body->position.x, 0);
    assert_true(world_hash(rig.world) != gameplay);
    rig_free(&rig);
}

static Level *rooms(int count) {
    Level *level = sketch_flat(count * 40, 5, '#');
    for (int room = 0; room < count; room++) {
        sketch_box(level, ZONE_CLASS, room * 640, 0, 640, 80);
        sketch_point(level, "walker", room * 640 + 320, 64);
        sketch_set(level, "speed", "1");
    }
    sketch_point(level, "player", 20, 64);
    return level;
}

TEST(entities_in_far_zones_sleep_and_cost_a_snapshot_nothing) {
    Rig small = rig_start(&TOY_GAME, rooms(3), ""), large = rig_start(&TOY_GAME, rooms(300), "");
    Snapshot small_start = {0}, large_start = {0};
    rig_run(&small, 60, 0);
    rig_run(&large, 60, 0);
    snapshot_save(&small_start, small.world);
    snapshot_save(&large_start, large.world);
    assert_int_equal(large_start.size, small_start.size);
    assert_int_equal(large.world->awake_count, 2);

    uint64_t hash = world_hash_all(large.world);
    const Body *second = &rig_entity(&large, "walker", 1)->body;
    assert_near(second->position.x, 960, 0);
    rig_run(&large, 900, BUTTON_RIGHT);
    assert_true(second->position.x > 960);
    snapshot_restore(&large_start, large.world);
    assert_true(world_hash_all(large.world) == hash);
    snapshot_free(&small_start);
    snapshot_free(&large_start);
    rig_free(&small);
    rig_free(&large);
}
