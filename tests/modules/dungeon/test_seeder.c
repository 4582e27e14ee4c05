/* The seeder, with rooms that are only sizes and doors. */
#include "audit.h"
#include "dungeon/layout/save.h"
#include "dungeon/layout/seeder.h"
#include "support/test.h"

enum { N = 1, E = 2, S = 4, W = 8, ALL = 15 };

typedef struct SeederFixture {
    RoomLibrary library;
    WingPlan plan;
    Problems problems;
} SeederFixture;

/* Rooms must be added in the library's order. Each door is in its side's first block. */
static void add(SeederFixture *fixture, const char *path, int width, int height, RoomRole role,
                unsigned sides) {
    RoomLibrary *library = &fixture->library;
    Level *map = *LIST_PUSH(&library->arena, &library->maps) = level_new(path, 16, 16);
    Room room = {map, {{width, height}, library->rooms.count + 1}, role, {.number = 1}};
    for (int side = 0; side < SIDE_COUNT; side++)
        if (sides >> side & 1) room.doors |= doors_of(door_at((Side)side, 0));
    *LIST_PUSH(&library->arena, &library->rooms) = room;
}

static SeederFixture fixture_with(unsigned start, unsigned boss) {
    SeederFixture fixture = {.library.folder = "d", .plan = {"", 12, SIDE_EAST, ".", 2}};
    if (start) add(&fixture, "d/start.tmx", 1, 1, ROLE_START, start);
    if (boss) add(&fixture, "d/boss.tmx", 1, 2, ROLE_BOSS, boss);
    return fixture;
}

static SeederFixture usual_fixture(void) {
    SeederFixture fixture = fixture_with(ALL, ALL);
    add(&fixture, "d/a/small.tmx", 2, 2, ROLE_ORDINARY, ALL);
    add(&fixture, "d/a/bend.tmx", 2, 2, ROLE_ORDINARY, W | N);
    add(&fixture, "d/a/tall.tmx", 2, 5, ROLE_ORDINARY, ALL);
    add(&fixture, "d/ab/large.tmx", 6, 4, ROLE_ORDINARY, N | E | W);
    return fixture;
}

static void fixture_free(SeederFixture *fixture) {
    library_free(&fixture->library);
    problems_clear(&fixture->problems);
}

static Wing grown(SeederFixture *fixture, int seed) {
    Wing wing = {.seed = (uint64_t)seed, .side = SIDE_EAST};
    seeder_grow(&wing, &fixture->plan, &fixture->library, &fixture->problems);
    assert_no_problems(&fixture->problems);
    audit_layout(&wing, &fixture->plan, &fixture->library);
    return wing;
}

static void assert_lacks(SeederFixture fixture, const char *why) {
    Wing wing = {.side = SIDE_EAST};
    assert_false(seeder_grow(&wing, &fixture.plan, &fixture.library, &fixture.problems));
    assert_problem(&fixture.problems, "dungeon.ini: the rooms on offer cannot make the east wing");
    assert_problem(&fixture.problems, why);
    wing_free(&wing);
    fixture_free(&fixture);
}

TEST(every_count_direction_and_hallway_length_gives_a_sound_wing) {
    SeederFixture fixture = usual_fixture();
    for (int seed = 0; seed < 400; seed++) {
        fixture.plan.room_count = seed < 396 ? 1 + seed % 37 : MAX_WING_ROOMS;
        fixture.plan.direction = (Side)(seed % SIDE_COUNT);
        fixture.plan.longest_hallway = 1 + seed / 4 % MAX_HALLWAY_BLOCKS;
        Wing wing = grown(&fixture, seed);
        wing_free(&wing);
    }
    fixture_free(&fixture);
}

TEST(a_seed_gives_the_same_bytes_on_every_build) {
    SeederFixture fixture = usual_fixture();
    uint64_t hash = 0;
    for (int seed = 0; seed < 50; seed++) {
        Wing wing = grown(&fixture, seed);
        Bytes bytes = save_encode(&wing, &wing.arena);
        for (size_t i = 0; i < bytes.size; i++) hash = hash_int(hash, (unsigned char)bytes.data[i]);
        wing_free(&wing);
    }
    assert_int_equal(hash, 0x24688254604c8cd1U);
    fixture_free(&fixture);
}

TEST(wings_branch_and_lean_the_preferred_way) {
    SeederFixture fixture = usual_fixture();
    int forks = 0, eastward = 0;
    for (int seed = 0; seed < 100; seed++) {
        Wing wing = grown(&fixture, seed);
        bool has_fork = false;
        for (int i = 0; i < wing.hallways.count; i++) {
            Side side = door_side(wing.hallways.items[i].door);
            eastward += (side == SIDE_EAST) - (side == SIDE_WEST);
            has_fork |= __builtin_popcount(wing.rooms.items[i].open) > 2;
        }
        forks += has_fork;
        wing_free(&wing);
    }
    assert_in_range(forks, 80, 100);
    assert_in_range(eastward, 400, 1300);
    fixture_free(&fixture);
}

TEST(a_class_is_picked_first_so_one_with_many_rooms_is_no_likelier) {
    SeederFixture fixture = fixture_with(ALL, ALL);
    for (int i = 0; i < 9; i++) add(&fixture, "d/small.tmx", 2, 2, ROLE_ORDINARY, ALL);
    add(&fixture, "d/large.tmx", 3, 3, ROLE_ORDINARY, ALL);
    fixture.plan.room_count = 1;
    int large = 0;
    unsigned ids = 0;
    for (int seed = 0; seed < 400; seed++) {
        Wing wing = grown(&fixture, seed);
        large += wing.rooms.items[1].name.size.x == 3;
        ids |= 1U << wing.rooms.items[1].name.id;
        wing_free(&wing);
    }
    assert_in_range(large, 160, 240);
    assert_int_equal(__builtin_popcount(ids), 10);
    fixture_free(&fixture);
}

static SeederFixture fixture_with_roles(int ordinary_rooms) {
    SeederFixture fixture = fixture_with(ALL, ALL);
    for (int i = 0; i < ordinary_rooms; i++)
        add(&fixture, "d/a.tmx", 2, 2, (RoomRole)(ROLE_FIGHT + i % 3), ALL);
    for (int i = 0; i < 6; i++)
        add(&fixture, "d/side.tmx", 3, 2, (RoomRole)(ROLE_TREASURE + i / 2), ALL);
    fixture.plan = (WingPlan){"", 10, SIDE_EAST, ".", 2, {2, 1, 1}};
    return fixture;
}

TEST(a_wing_has_its_side_rooms_and_repeats_a_room_only_if_there_are_too_few) {
    for (int ordinary = 5; ordinary <= 6; ordinary++) {
        SeederFixture fixture = fixture_with_roles(ordinary);
        for (int seed = 0; seed < 100; seed++) {
            Wing wing = grown(&fixture, seed);
            int roles[ROLE_COUNT] = {0};
            unsigned ids = 0;
            for (int i = 0; i < wing.rooms.count; i++) {
                roles[library_find(&fixture.library, wing.rooms.items[i].name)->role]++;
                ids |= 1U << wing.rooms.items[i].name.id;
            }
            assert_true(roles[ROLE_TREASURE] == 2 && roles[ROLE_SHOP] == 1 &&
                        roles[ROLE_REST] == 1);
            assert_int_equal(__builtin_popcount(ids), 6 + ordinary);
            wing_free(&wing);
        }
        fixture_free(&fixture);
    }
}

TEST(a_large_wing_repeats_a_room_no_more_than_the_room_allows) {
    SeederFixture fixture = fixture_with_roles(3);
    fixture.library.rooms.items[2].most_uses = 2;
    fixture.plan.room_count = 60;
    Wing wing = grown(&fixture, 1);
    int uses = 0;
    for (int i = 0; i < wing.rooms.count; i++) uses += wing.rooms.items[i].name.id == 3;
    assert_int_equal(uses, 2);
    wing_free(&wing);
    fixture_free(&fixture);
}

TEST(a_wing_of_any_size_finds_a_place_for_its_side_rooms) {
    SeederFixture fixture = fixture_with_roles(6);
    for (int count = 1; count < 40; count++) {
        fixture.plan.room_count = count;
        Wing wing = grown(&fixture, count);
        wing_free(&wing);
    }
    fixture_free(&fixture);
}

TEST(a_room_is_mirrored_if_it_may_be_and_only_its_mirror_image_fits) {
    SeederFixture fixture = fixture_with(ALL, ALL);
    add(&fixture, "d/bend.tmx", 2, 2, ROLE_ORDINARY, E | N);
    Room *room = &fixture.library.rooms.items[2];
    room->highest = (RoomVariant){3, .is_mirrored = true};
    room->mirrored_doors = doors_of(door_at(SIDE_WEST, 0)) | doors_of(door_at(SIDE_NORTH, 1));
    fixture.plan.room_count = 1;
    unsigned variants = 0;
    for (int seed = 0; seed < 30; seed++) {
        Wing wing = grown(&fixture, seed);
        assert_true(wing.rooms.items[1].is_mirrored);
        variants |= 1U << wing.rooms.items[1].variant;
        wing_free(&wing);
    }
    assert_int_equal(variants, 2 | 4 | 8);
    fixture_free(&fixture);
}

/* Half of the rooms picked are dead ends, so 40 rooms in a row would never come by luck. */
TEST(a_wing_that_is_stuck_backtracks) {
    SeederFixture fixture = fixture_with(ALL, W);
    add(&fixture, "d/end.tmx", 2, 2, ROLE_ORDINARY, W);
    add(&fixture, "d/through.tmx", 3, 2, ROLE_ORDINARY, W | E);
    fixture.plan.room_count = 40;
    for (int seed = 0; seed < 50; seed++) {
        Wing wing = grown(&fixture, seed);
        wing_free(&wing);
    }
    fixture_free(&fixture);
}

TEST(only_the_folders_and_maps_of_the_plan_are_used) {
    SeederFixture fixture = usual_fixture();
    strcpy(fixture.plan.rooms, "start.tmx,boss.tmx , a,");
    for (int seed = 0; seed < 20; seed++) {
        Wing wing = grown(&fixture, seed);
        for (int i = 0; i < wing.rooms.count; i++)
            assert_int_not_equal(wing.rooms.items[i].name.size.x, 6);
        wing_free(&wing);
    }
    strcpy(fixture.plan.rooms, "a, cellar");
    assert_lacks(fixture, "'cellar' is no room, and no folder of rooms");
}

static SeederFixture fixture_of_one(unsigned start, unsigned room, unsigned boss) {
    SeederFixture fixture = fixture_with(start, boss);
    add(&fixture, "d/only.tmx", 2, 2, ROLE_ORDINARY, room);
    return fixture;
}

TEST(the_door_that_is_missing_is_named) {
    assert_lacks(fixture_of_one(N | W, ALL, ALL), "a start room with a door on its east side");
    assert_lacks(fixture_of_one(ALL, N | E | S, ALL), "a room with a door on its west side");
    assert_lacks(fixture_of_one(ALL, ALL, 0), "a boss room with a door on its west side");
    assert_lacks(fixture_of_one(ALL, W | E, N), "a boss room with a door on its west side");
    assert_lacks(fixture_of_one(ALL, W | N, ALL), "a room with a door on its south side");
    assert_lacks(fixture_of_one(ALL, W, ALL), "doors on both its west and its east side");
}

/* The second room must turn back over the start, where there is no space for it. */
TEST(the_size_that_is_missing_is_named) {
    SeederFixture fixture = fixture_with(E, ALL);
    add(&fixture, "d/loop.tmx", 2, 8, ROLE_ORDINARY, W);
    fixture.library.rooms.items[2].doors |= doors_of(door_at(SIDE_WEST, 2));
    add(&fixture, "d/large.tmx", 8, 8, ROLE_ORDINARY, 0);
    fixture.library.rooms.items[3].doors = doors_of(door_at(SIDE_EAST, 4));
    fixture.plan.longest_hallway = 1;
    assert_lacks(fixture, "a door on its east side that is smaller than 64 x 64 tiles");
}
