/* The seeder, with rooms that are only sizes and doors. */
#include "audit.h"
#include "dungeon/save.h"
#include "dungeon/seeder.h"
#include "support/test.h"

enum { N = 1, E = 2, S = 4, W = 8, ALL = 15 };

typedef struct Shelf {
    Library library;
    WingPlan plan;
    Problems problems;
} Shelf;

/* Rooms must be added in the library's order. Each door is in its side's first block. */
static void add(Shelf *shelf, const char *path, int width, int height, RoomRole role,
                unsigned sides) {
    Library *library = &shelf->library;
    Level *map = *LIST_PUSH(&library->arena, &library->maps) = level_new(path, 16, 16);
    Room room = {map, {{width, height}, library->rooms.count + 1}, role};
    for (int side = 0; side < SIDE_COUNT; side++)
        if (sides >> side & 1) room.doors |= doors_of(door_at((Side)side, 0));
    *LIST_PUSH(&library->arena, &library->rooms) = room;
}

static Shelf shelf_with(unsigned start, unsigned boss) {
    Shelf shelf = {.library.folder = "d", .plan = {"", 12, SIDE_EAST, ".", 2}};
    if (start) add(&shelf, "d/start.tmx", 1, 1, ROLE_START, start);
    if (boss) add(&shelf, "d/boss.tmx", 1, 2, ROLE_BOSS, boss);
    return shelf;
}

static Shelf usual_shelf(void) {
    Shelf shelf = shelf_with(ALL, ALL);
    add(&shelf, "d/a/small.tmx", 2, 2, ROLE_ORDINARY, ALL);
    add(&shelf, "d/a/bend.tmx", 2, 2, ROLE_ORDINARY, W | N);
    add(&shelf, "d/a/tall.tmx", 2, 5, ROLE_ORDINARY, ALL);
    add(&shelf, "d/ab/large.tmx", 6, 4, ROLE_ORDINARY, N | E | W);
    return shelf;
}

static void shelf_free(Shelf *shelf) {
    library_free(&shelf->library);
    problems_clear(&shelf->problems);
}

static Wing grown(Shelf *shelf, int seed) {
    Wing wing = {.seed = (uint64_t)seed, .side = SIDE_EAST};
    seeder_grow(&wing, &shelf->plan, &shelf->library, &shelf->problems);
    assert_no_problems(&shelf->problems);
    audit_layout(&wing, &shelf->plan, &shelf->library);
    return wing;
}

static void assert_lacks(Shelf shelf, const char *why) {
    Wing wing = {.side = SIDE_EAST};
    assert_false(seeder_grow(&wing, &shelf.plan, &shelf.library, &shelf.problems));
    assert_problem(&shelf.problems, "dungeon.ini: the rooms on offer cannot make the east wing");
    assert_problem(&shelf.problems, why);
    wing_free(&wing);
    shelf_free(&shelf);
}

TEST(every_count_direction_and_hallway_length_gives_a_sound_wing) {
    Shelf shelf = usual_shelf();
    for (int seed = 0; seed < 400; seed++) {
        shelf.plan.room_count = seed < 396 ? 1 + seed % 37 : MAX_WING_ROOMS;
        shelf.plan.direction = (Side)(seed % SIDE_COUNT);
        shelf.plan.longest_hallway = 1 + seed / 4 % MAX_HALLWAY_BLOCKS;
        Wing wing = grown(&shelf, seed);
        wing_free(&wing);
    }
    shelf_free(&shelf);
}

TEST(a_seed_gives_the_same_bytes_on_every_build) {
    Shelf shelf = usual_shelf();
    uint64_t hash = 0;
    for (int seed = 0; seed < 50; seed++) {
        Wing wing = grown(&shelf, seed);
        Bytes bytes = save_encode(&wing, &wing.arena);
        for (size_t i = 0; i < bytes.size; i++) hash = hash_int(hash, (unsigned char)bytes.data[i]);
        wing_free(&wing);
    }
    assert_int_equal(hash, 0xb7c1b25d6c7a803cU);
    shelf_free(&shelf);
}

TEST(wings_branch_and_lean_the_preferred_way) {
    Shelf shelf = usual_shelf();
    int forks = 0, eastward = 0;
    for (int seed = 0; seed < 100; seed++) {
        Wing wing = grown(&shelf, seed);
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
    shelf_free(&shelf);
}

TEST(a_class_is_picked_first_so_one_with_many_rooms_is_no_likelier) {
    Shelf shelf = shelf_with(ALL, ALL);
    for (int i = 0; i < 9; i++) add(&shelf, "d/small.tmx", 2, 2, ROLE_ORDINARY, ALL);
    add(&shelf, "d/large.tmx", 3, 3, ROLE_ORDINARY, ALL);
    shelf.plan.room_count = 1;
    int large = 0;
    unsigned ids = 0;
    for (int seed = 0; seed < 400; seed++) {
        Wing wing = grown(&shelf, seed);
        large += wing.rooms.items[1].name.size.x == 3;
        ids |= 1U << wing.rooms.items[1].name.id;
        wing_free(&wing);
    }
    assert_in_range(large, 160, 240);
    assert_int_equal(__builtin_popcount(ids), 10);
    shelf_free(&shelf);
}

/* Each pick is a dead end half the time, so 40 rooms in a row would never come by luck. */
TEST(a_wing_that_is_stuck_backtracks) {
    Shelf shelf = shelf_with(ALL, W);
    add(&shelf, "d/end.tmx", 2, 2, ROLE_ORDINARY, W);
    add(&shelf, "d/through.tmx", 3, 2, ROLE_ORDINARY, W | E);
    shelf.plan.room_count = 40;
    for (int seed = 0; seed < 50; seed++) {
        Wing wing = grown(&shelf, seed);
        wing_free(&wing);
    }
    shelf_free(&shelf);
}

TEST(only_the_folders_and_maps_of_the_plan_are_used) {
    Shelf shelf = usual_shelf();
    strcpy(shelf.plan.rooms, "start.tmx,boss.tmx , a,");
    for (int seed = 0; seed < 20; seed++) {
        Wing wing = grown(&shelf, seed);
        for (int i = 0; i < wing.rooms.count; i++)
            assert_int_not_equal(wing.rooms.items[i].name.size.x, 6);
        wing_free(&wing);
    }
    strcpy(shelf.plan.rooms, "a, cellar");
    assert_lacks(shelf, "'cellar' is no room, and no folder of rooms");
}

static Shelf shelf_of_one(unsigned start, unsigned room, unsigned boss) {
    Shelf shelf = shelf_with(start, boss);
    add(&shelf, "d/only.tmx", 2, 2, ROLE_ORDINARY, room);
    return shelf;
}

TEST(the_door_that_is_missing_is_named) {
    assert_lacks(shelf_of_one(N | W, ALL, ALL), "a start room with a door on its east side");
    assert_lacks(shelf_of_one(ALL, N | E | S, ALL), "a room with a door on its west side");
    assert_lacks(shelf_of_one(ALL, ALL, 0), "a boss room with a door on its west side");
    assert_lacks(shelf_of_one(ALL, W | E, N), "a boss room with a door on its west side");
    assert_lacks(shelf_of_one(ALL, W | N, ALL), "a room with a door on its south side");
    assert_lacks(shelf_of_one(ALL, W, ALL), "doors on both its west and its east side");
}

/* The second room must turn back over the start, where there is no space for it. */
TEST(the_size_that_is_missing_is_named) {
    Shelf shelf = shelf_with(E, ALL);
    add(&shelf, "d/loop.tmx", 2, 8, ROLE_ORDINARY, W);
    shelf.library.rooms.items[2].doors |= doors_of(door_at(SIDE_WEST, 2));
    add(&shelf, "d/large.tmx", 8, 8, ROLE_ORDINARY, 0);
    shelf.library.rooms.items[3].doors = doors_of(door_at(SIDE_EAST, 4));
    shelf.plan.longest_hallway = 1;
    assert_lacks(shelf, "a door on its east side that is smaller than 64 x 64 tiles");
}
