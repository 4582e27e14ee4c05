/* The program itself: how soon a replay starts, and whether a long one grows. */
#include <stdlib.h>
#include <unistd.h>

#include "bench.h"

enum { STARTS = 100 };

/* Running to and fro, jumping and shooting, with checkpoints as a recording has them. */
static void write_replay(const char *path, const char *level, int seconds) {
    FILE *file = fopen(path, "w");
    if (!file) exit(1);
    fprintf(file, "rollick-replay 1\nlevel %s\n%s", level, seconds ? "" : "1\n");
    for (int second = 0; second < seconds; second++) {
        const char *way = second % 16 < 9 ? "right" : "left";
        fprintf(file, "25 %s jump\n35 %s fire\n", way, way);
    }
    fclose(file);
    cost_of(run_program, text_format("replay %s --update", path).text, 1);
}

static void bench_start(const char *name, const char *path, const char *level) {
    write_replay(path, level, 0);
    Cost help = {INFINITY}, replay = {INFINITY};
    for (int round = 0; round < STARTS; round++) { /* by turns, so that both meet the same noise */
        help.milliseconds =
            lesser(help.milliseconds, cost_of(run_program, "--help", 1).milliseconds);
        replay.milliseconds =
            lesser(replay.milliseconds,
                   cost_of(run_program, text_format("replay %s", path).text, 1).milliseconds);
    }
    report(name, replay.milliseconds, "ms");
    report(text_format("%s_against_help", name).text, replay.milliseconds / help.milliseconds, "x");
}

/* The map is always the same, and has no Tiled project, so that the figure follows the engine and
 * not the size of the game. */
static void bench_start_in_fixed_map(const char *path) {
    ShortText map = text_format("%s.tmx", path);
    FILE *file = fopen(map.text, "w");
    if (!file) exit(1);
    write_busy_map(file, SCENE_WIDTH);
    fclose(file);
    bench_start("replay_one_tick", path, map.text);
    remove(map.text);
}

static void bench_length(const char *path) {
    write_replay(path, GAME.first_level, 60);
    Cost minute = cost_of(run_program, text_format("replay %s", path).text, 1);
    write_replay(path, GAME.first_level, 3600);
    Cost hour = cost_of(run_program, text_format("replay %s", path).text, 1);
    report("replay_hour_memory", hour.megabytes, "MB");
    report("replay_hour_memory_against_a_minute", hour.megabytes / minute.megabytes, "x");
}

void bench_replays(void) {
    char path[] = "/tmp/rollick-bench-XXXXXX";
    int file = is_wanted("replay") ? mkstemp(path) : -1;
    if (file < 0) return;
    close(file);
    if (is_wanted("replay_one")) bench_start_in_fixed_map(path);
    if (is_wanted("replay_first")) bench_start("replay_first_level", path, GAME.first_level);
    if (is_wanted("replay_hour")) bench_length(path);
    remove(path);
}
