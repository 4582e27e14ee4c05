/* Crates on a flat floor, in stacks of five: the `crates` scene of love/main.lua. */
#include "bench.h"
#include "sim/snapshot.h"
#include "support/sketch.h"

enum { STACK = 5, STACK_SPACING = 48, WARM_TICKS = 120 };

static World *open_crates(int count, bool may_sleep) {
    const int height = 20;
    const double floor = (height - 1) * TILE;
    Level *level = sketch_flat((400 + count / STACK * STACK_SPACING) / TILE, height, '#');
    sketch_point(level, "player", 40, floor);
    for (int i = 0; i < count; i++) {
        int stack = i / STACK;
        sketch_point(level, "crate", 200 + stack * STACK_SPACING, floor - i % STACK * TILE);
    }
    World *world = scene_open_level(level, may_sleep ? NULL : "world.sleep_time=0", 0);
    for (int tick = 0; tick < WARM_TICKS; tick++) world_tick(world, (Input[MAX_PLAYERS]){0}, NULL);
    return world;
}

static double ticks_per_second(int count, bool may_sleep, int ticks) {
    double best = 0;
    for (int round = 0; round < ROUNDS; round++) {
        World *world = open_crates(count, may_sleep);
        double start = cpu_seconds();
        for (int tick = 0; tick < ticks; tick++) world_tick(world, (Input[MAX_PLAYERS]){0}, NULL);
        best = greater(best, ticks / (cpu_seconds() - start));
        scene_close(world);
    }
    return best;
}

static void bench_state(const char *state, bool may_sleep, int ticks) {
    ShortText name = text_format("crates_200_%s", state);
    if (!is_wanted(name.text)) return;
    double own = ticks_per_second(200, may_sleep, ticks);
    report(name.text, own, "ticks/cpu_s");
    double love = love_figure(
        text_format("SCENE=crates N=200 SLEEP=%d WARM=%d TICKS=%d", may_sleep, WARM_TICKS, ticks)
            .text);
    if (love > 0) report(text_format("%s_against_love", name.text).text, own / love, "x");
    report(text_format("%s_tenfold", name.text).text,
           own / ticks_per_second(2000, may_sleep, ticks / 10), "x");

    World *world = open_crates(200, may_sleep);
    Snapshot snapshot = {0};
    snapshot_save(&snapshot, world);
    report(text_format("%s_snapshot", name.text).text, (double)snapshot.size, "bytes");
    snapshot_free(&snapshot);
    scene_close(world);
}

void bench_crates(void) {
    bench_state("resting", true, 20000);
    bench_state("awake", false, 1000);
}
