/* The level and the cast of love/main.lua. */
#include <stdlib.h>

#include "bench.h"
#include "support/sketch.h"

static const char *const SETTINGS[] = {"player.invulnerable=true", "dash.distance=72",
                                       "dash.duration=0.15",       "dash.air_gravity=false",
                                       "shot.bullet.detect=ray",   "shot.bullet.speed=300",
                                       "shot.bullet.lifetime=60",  "shot.bullet.damage=0",
                                       "shot.bullet.knockback=0",  "enemy.hurt_time=0"};

bool scene_is_solid(int width, int x, int y) {
    if (x <= 0 || x >= width - 1 || y <= 0 || y >= SCENE_HEIGHT - 2) return true;
    return x >= 12 && x < width - 8 && x % 12 < 5 && y == 25 - x / 12 % 3 * 3;
}

static Level *build_level(Arrangement arrangement) {
    const double floor = (SCENE_HEIGHT - 2) * TILE;
    Level *level = sketch_flat(arrangement.width, SCENE_HEIGHT, '#');
    for (int y = 0; y < SCENE_HEIGHT; y++)
        for (int x = 0; x < arrangement.width; x++)
            if (scene_is_solid(arrangement.width, x, y)) sketch_tile(level, x, y, '#');
    sketch_point(level, "player", 40, floor);
    for (int i = 0; i < arrangement.walkers; i++) {
        double stretch = arrangement.width * TILE - 200.0;
        sketch_point(level, "walker", 100 + stretch * i / arrangement.walkers, floor);
        sketch_set(level, "speed", "40");
        sketch_set(level, "range", "64");
        sketch_set(level, "max_health", "1000000");
    }
    return level;
}

World *scene_open_level(Level *level, const char *setting, int shots) {
    level_finish(level);
    Problems problems = {0};
    TuningDraft tuning;
    tuning_begin(&tuning, &GAME.tuning);
    for (int i = 0; i < COUNT_OF(SETTINGS); i++)
        tuning_pin(&tuning, SETTINGS[i], NO_LOCATION, &problems);
    if (setting) tuning_pin(&tuning, setting, NO_LOCATION, &problems);
    World *world = world_new(
        (WorldSetup){&GAME, level, &tuning.values, .players = 1, .projectile_capacity = shots},
        &problems);
    if (problems.errors) abort();
    return world;
}

World *scene_open(Arrangement arrangement) {
    return scene_open_level(build_level(arrangement), NULL, arrangement.shots);
}

void scene_close(World *world) {
    Level *level = (Level *)world->level;
    world_free(world);
    level_free(level);
}
