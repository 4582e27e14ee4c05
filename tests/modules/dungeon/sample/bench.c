/* How the cost of a wing grows with its rooms. */
#include "bench/bench.h"
#include "dungeon/layout/seeder.h"
#include "dungeon/level/build.h"
#include "dungeon/level/tmx.h"

enum { SEEDS = 8, TICKS_PER_ROOM = 300, SMALL = 10, LARGE = 1000 };

static Wing grow(const RoomLibrary *library, int rooms, int seed) {
    Wing wing = {.seed = (uint64_t)seed};
    seeder_grow(&wing, &(WingPlan){"", rooms, (Side)(seed % SIDE_COUNT), "ruin", 2}, library,
                &(Problems){0});
    return wing;
}

static Level *build(const RoomLibrary *library, const Wing *wing) {
    return build_wing(wing, library, NO_LOCATION, &(Problems){0});
}

/* Returns the time to make one wing. Loading the rooms is not timed, since that fixed cost would
 * hide how the time grows with the wing. */
static double seconds_to_make(const RoomLibrary *library, int rooms, bool is_written) {
    int count = is_written ? SEEDS : SEEDS * 4 * LARGE / rooms;
    FILE *nowhere = fopen("/dev/null", "w");
    double best = INFINITY;
    for (int round = 0; round < 3 && nowhere; round++) {
        double start = cpu_seconds();
        for (int seed = 0; seed < count; seed++) {
            Wing wing = grow(library, rooms, seed);
            Level *level = is_written ? build(library, &wing) : NULL;
            if (level) tmx_write(level, nowhere, "wing.tmx");
            level_free(level);
            wing_free(&wing);
        }
        best = lesser(best, (cpu_seconds() - start) / count);
    }
    if (nowhere) fclose(nowhere);
    return best;
}

/* The player is put at the doors of ten rooms, spread over the wing, and hops about in each. */
static double seconds_to_play(World *world, const Wing *wing) {
    double start = cpu_seconds();
    for (int i = 0; i < SMALL; i++) {
        Hallway hallway = wing->hallways.items[i * (wing->rooms.count - 2) / SMALL];
        entity_place(world, &world->entities[0],
                     box_centre(build_box(world->level, wing_hallway_rect(wing, hallway))));
        for (int tick = 0; tick < TICKS_PER_ROOM; tick++) {
            unsigned buttons = (tick % 200 < 100 ? BUTTON_RIGHT : BUTTON_LEFT) |
                               (tick % 50 < 25 ? BUTTON_JUMP : BUTTON_FIRE);
            world_tick(world, (Input[MAX_PLAYERS]){{.buttons = (uint16_t)buttons}}, NULL);
        }
    }
    return cpu_seconds() - start;
}

static double seconds_to_tick(const RoomLibrary *library, const Tuning *tuning, int rooms) {
    double sum = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        Wing wing = grow(library, rooms, seed);
        Level *level = build(library, &wing);
        World *world = world_new((WorldSetup){&GAME, level, tuning, .players = 1}, &(Problems){0});
        double best = INFINITY;
        for (int round = 0; round < ROUNDS; round++)
            best = lesser(best, seconds_to_play(world, &wing));
        sum += best;
        world_free(world);
        level_free(level);
        wing_free(&wing);
    }
    return sum / SEEDS / SMALL / TICKS_PER_ROOM;
}

static void bench_making(const RoomLibrary *library, const char *name, bool is_written) {
    if (!is_wanted(name)) return;
    double small = seconds_to_make(library, SMALL, is_written),
           middle = seconds_to_make(library, 10 * SMALL, is_written),
           large = seconds_to_make(library, LARGE, is_written);
    report(text_format("%s_1000", name).text, 1000 * large, "ms");
    report(text_format("%s_100_against_10", name).text, middle / small, "x");
    report(text_format("%s_1000_against_100", name).text, large / middle, "x");
}

void bench_dungeon(void) {
    if (!is_wanted("wing")) return;
    Problems problems = {0};
    RoomLibrary library;
    TuningDraft draft;
    tuning_begin(&draft, &GAME.tuning);
    if (library_load(&library, "assets/dungeon", &GAME, &problems) &&
        tuning_read(&draft, "assets/shots.ini", &problems)) {
        bench_making(&library, "wing_layout", false);
        bench_making(&library, "wing_map", true);
        if (is_wanted("wing_tick")) {
            double small = seconds_to_tick(&library, &draft.values, SMALL);
            report("wing_tick_10", 1e6 * small, "us");
            report("wing_tick_1000_against_10",
                   seconds_to_tick(&library, &draft.values, LARGE) / small, "x");
        }
    }
    library_free(&library);
    problems_clear(&problems);
}
