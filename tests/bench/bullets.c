/* Bullets that fly every way, each replaced as soon as it hits something. */
#include "bench.h"
#include "support/sketch.h"

enum { SPAWNS = 16384, WARM_TICKS = 30 };

typedef struct Spawn {
    Vec2 origin, direction;
} Spawn;

static Spawn spawns[SPAWNS];

/* The same numbers as the LÖVE scene's. */
static double next_random(uint64_t *state) {
    *state = *state * 16807 % 2147483647;
    return (double)*state / 2147483647;
}

static void choose_spawns(void) {
    uint64_t state = 1;
    for (int count = 0; count < SPAWNS;) {
        double x = next_random(&state) * SCENE_WIDTH, y = next_random(&state) * SCENE_HEIGHT;
        double angle = next_random(&state) * 2 * PI;
        if (!scene_is_solid(SCENE_WIDTH, (int)x, (int)y))
            spawns[count++] = (Spawn){vec(x * TILE, y * TILE), vec_rotation(angle)};
    }
}

static void run_ticks(World *world, int ticks) {
    Entity *player = world_player(world, 0);
    for (int tick = 0; tick < ticks; tick++) {
        while (world->projectiles.count < world->projectiles.capacity) {
            Spawn spawn = spawns[(player->shots_fired + 1) % SPAWNS];
            projectiles_launch(world, player, 0, spawn.origin, spawn.direction);
        }
        world_tick(world, (Input[MAX_PLAYERS]){0}, NULL);
    }
}

/* Of one tick, launches included. */
static double nanoseconds(int bullets, int walkers, int ticks) {
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        World *world = scene_open((Arrangement){SCENE_WIDTH, walkers, bullets});
        run_ticks(world, WARM_TICKS);
        double start = cpu_seconds();
        run_ticks(world, ticks);
        best = lesser(best, (cpu_seconds() - start) * 1e9 / ticks);
        scene_close(world);
    }
    return best;
}

void bench_bullets(void) {
    if (!is_wanted("bullets")) return;
    choose_spawns();
    double tick = nanoseconds(10000, 0, 3000);
    report("bullets_10000", tick / 10000, "ns/projectile/tick");
    double love = love_figure("SCENE=bullets MODE=grid N=10000 WARM=30 TICKS=3000");
    if (love > 0) report("bullets_10000_against_love", love / (tick / 10000), "x");
    if (is_wanted("bullets_tenfold"))
        report("bullets_tenfold", nanoseconds(100000, 0, 600) / tick, "x");
    if (!is_wanted("bullets_among")) return;
    double among_few = nanoseconds(10000, 20, 600);
    report("bullets_among_20_walkers", among_few / 10000, "ns/projectile/tick");
    love = love_figure("SCENE=bullets MODE=targets N=10000 WARM=30 TICKS=600");
    if (love > 0) report("bullets_among_20_walkers_against_love", love / (among_few / 10000), "x");
    report("bullets_among_tenfold_walkers", nanoseconds(10000, 200, 600) / among_few, "x");
}
