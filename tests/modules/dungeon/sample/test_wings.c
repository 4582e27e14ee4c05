/* Wings of the sample's rooms, as levels. */
#include "dungeon/layout/save.h"
#include "dungeon/layout/seeder.h"
#include "dungeon/level/build.h"
#include "game/game.h"
#include "modules/dungeon/audit.h"
#include "support/test.h"

typedef struct SampleDungeon {
    RoomLibrary library;
    Plans plans;
    Problems problems;
} SampleDungeon;

static void dungeon_load(SampleDungeon *dungeon) {
    *dungeon = (SampleDungeon){0};
    library_load(&dungeon->library, "assets/dungeon", &GAME, &dungeon->problems);
    plans_read(&dungeon->plans, "assets/dungeon/" PLANS_FILE, &dungeon->problems);
    assert_no_problems(&dungeon->problems);
}

static Level *grow(SampleDungeon *dungeon, Wing *wing) {
    if (!wing->rooms.count)
        seeder_grow(wing, &dungeon->plans.of[wing->side], &dungeon->library, &dungeon->problems);
    assert_no_problems(&dungeon->problems);
    Level *level = build_wing(wing, &dungeon->library, location_in("w", 0), &dungeon->problems);
    assert_no_problems(&dungeon->problems);
    return level;
}

TEST(every_seed_gives_a_whole_wing) {
    SampleDungeon dungeon;
    dungeon_load(&dungeon);
    for (int seed = 0; seed < (test_is_long() ? 10000 : 60); seed++) {
        Wing wing = {
            .seed = (uint64_t)seed, .side = (Side)(seed % SIDE_COUNT), .wings_won = seed / 4 % 4};
        Level *level = grow(&dungeon, &wing);
        audit_layout(&wing, &dungeon.plans.of[wing.side], &dungeon.library);
        audit_level(&wing, level);
        level_free(level);
        wing_free(&wing);
    }
    library_free(&dungeon.library);
}

/* The start and the boss room are left out, since every wing of a side has the same. */
TEST(no_wing_repeats_a_room_and_two_of_one_side_share_at_most_a_third) {
    enum { SEEDS = 1000 };
    SampleDungeon dungeon;
    dungeon_load(&dungeon);
    for (int side = 0; side < SIDE_COUNT; side++) {
        int count = dungeon.library.rooms.count;
        int *uses = ARENA_NEW(&dungeon.library.arena, int, count),
            *last_seed = ARENA_NEW(&dungeon.library.arena, int, count);
        for (int seed = 1; seed <= SEEDS; seed++) {
            Wing wing = {.seed = (uint64_t)seed, .side = (Side)side};
            assert_true(
                seeder_grow(&wing, &dungeon.plans.of[side], &dungeon.library, &dungeon.problems));
            for (int i = 1; i < wing.rooms.count - 1; i++) {
                ptrdiff_t room = library_find(&dungeon.library, wing.rooms.items[i].name) -
                                 dungeon.library.rooms.items;
                assert_that(last_seed[room] != seed, "seed %d repeats a room", seed);
                last_seed[room] = seed;
                uses[room]++;
            }
            wing_free(&wing);
        }
        double shared = 0; /* the mean, over every pair of seeds */
        for (int i = 0; i < count; i++)
            shared += uses[i] * (uses[i] - 1.0) / (SEEDS * (SEEDS - 1.0));
        printf("# two %s wings share %.2f rooms\n", SIDE_NAMES[side], shared);
        assert_true(3 * shared <= dungeon.plans.of[side].room_count);
    }
    library_free(&dungeon.library);
}

TEST(a_save_of_each_version_still_has_its_rooms) {
    SampleDungeon dungeon;
    dungeon_load(&dungeon);
    for (int version = 1; version <= SAVE_VERSION; version++) {
        Wing wing;
        save_read(&wing, text_format("tests/modules/dungeon/saves/version-%d.wing", version).text,
                  &dungeon.problems);
        assert_no_problems(&dungeon.problems);
        assert_true(wing.rooms.items[0].is_visited);
        if (version >= 2) assert_non_null(lasting_get(&wing.run.carried, "player.coins"));
        Level *level = grow(&dungeon, &wing);
        audit_level(&wing, level);
        level_free(level);
        wing_free(&wing);
    }
    library_free(&dungeon.library);
}

TEST(the_largest_wing_of_each_family_is_within_the_limits_of_a_level) {
    SampleDungeon dungeon;
    dungeon_load(&dungeon);
    TuningDraft draft;
    tuning_begin(&draft, &GAME.tuning);
    tuning_read(&draft, "assets/shots.ini", &dungeon.problems);
    for (Side side = SIDE_EAST; side <= SIDE_SOUTH; side++) {
        dungeon.plans.of[side].room_count = test_is_long() ? MAX_WING_ROOMS : 200;
        Wing wing = {.seed = 1, .side = side, .wings_won = SIDE_COUNT - 1};
        Level *level = grow(&dungeon, &wing);
        World *world =
            world_new((WorldSetup){&GAME, level, &draft.values, .players = 1}, &dungeon.problems);
        assert_no_problems(&dungeon.problems);
        assert_in_range(world->physics.links.joint_count, 1, MAX_JOINTS / 2);
        world_free(world);
        level_free(level);
        wing_free(&wing);
    }
    library_free(&dungeon.library);
}

TEST(only_rooms_near_a_player_are_awake) {
    SampleDungeon dungeon;
    dungeon_load(&dungeon);
    dungeon.plans.of[SIDE_NORTH].room_count = 100;
    Wing wing = {.seed = 5};
    Level *level = grow(&dungeon, &wing);
    TuningDraft draft;
    tuning_begin(&draft, &GAME.tuning);
    tuning_read(&draft, "assets/shots.ini", &dungeon.problems);
    World *world =
        world_new((WorldSetup){&GAME, level, &draft.values, .players = 1}, &dungeon.problems);
    assert_no_problems(&dungeon.problems);
    for (int tick = 0; tick < 60; tick++) world_tick(world, (Input[MAX_PLAYERS]){{0}}, NULL);
    Box near = box_grow(body_box(&world->entities[0].body),
                        world_tuning_of(&world->tuning)->wake_distance);
    assert_in_range(world->awake_count, 2, world->first_spare / 10);
    for (int i = 1; i < world->awake_count; i++) {
        int zone = world->awake[i]->zone;
        if (text_is(entity_type(world, world->awake[i])->name, "joint"))
            continue; /* never sleeps */
        assert_that(zone != NO_ZONE && box_meets(near, world->zones.list.items[zone].box),
                    "a %s is awake", entity_type(world, world->awake[i])->name);
    }
    world_free(world);
    level_free(level);
    wing_free(&wing);
    library_free(&dungeon.library);
}
