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
        Wing wing = {.seed = (uint64_t)seed, .side = (Side)(seed % SIDE_COUNT)};
        Level *level = grow(&dungeon, &wing);
        audit_layout(&wing, &dungeon.plans.of[wing.side], &dungeon.library);
        audit_level(&wing, level);
        level_free(level);
        wing_free(&wing);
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
        assert_true(wing.rooms.items[0].is_visited && wing.damage[1] == (version >= 2 ? 2 : 0));
        Level *level = grow(&dungeon, &wing);
        audit_level(&wing, level);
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
        int room = entity_object(world, world->awake[i])->id / IDS_PER_ROOM - 1;
        assert_true(box_meets(near, build_box(level, wing_room_rect(&wing.rooms.items[room]))));
    }
    world_free(world);
    level_free(level);
    wing_free(&wing);
    library_free(&dungeon.library);
}
