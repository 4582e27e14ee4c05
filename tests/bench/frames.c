/* Drawing, on SDL's software renderer. */
#include <stdlib.h>
#include <unistd.h>

#include "app/app.h"
#include "bench.h"
#include "content/tiled/tiled.h"
#include "platform/rendering/renderer.h"
#include "platform/window.h"

extern const GameApp APP;

enum { TICKS_BETWEEN_FRAMES = 20, SMALL_WIDTH = 200 };

typedef struct FrameBench {
    App app;
    Window window;
    Renderer renderer;
    double busiest; /* milliseconds */
} FrameBench;

static double milliseconds_to_draw(Renderer *renderer, const World *world) {
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        double start = cpu_seconds();
        renderer_draw(renderer, world, 1);
        SDL_RenderFlush(renderer->canvas->renderer);
        best = lesser(best, cpu_seconds() - start);
    }
    return best * 1000;
}

static double milliseconds_to_present(Window *window) {
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        double start = cpu_seconds();
        window_present(window);
        best = lesser(best, cpu_seconds() - start);
    }
    return best * 1000;
}

static void watch(void *context, const char *path) {
    FrameBench *bench = context;
    Problems *problems = &bench->app.problems;
    if (!text_ends_with(path, ".replay")) return;
    FILE *file = os_open(path, NO_LOCATION, problems);
    if (!file) exit(1);
    Playback playback;
    playback_open(&playback, app_playback_setup(&bench->app), file, path, problems);
    double worst = 0;
    for (PlaybackStatus status; (status = playback_step(&playback)) < PLAYBACK_ENDED;) {
        if (status == PLAYBACK_READY) renderer_begin_level(&bench->renderer, playback.world);
        if (status == PLAYBACK_TICKED) renderer_after_tick(&bench->renderer, playback.world);
        if (playback.tick % TICKS_BETWEEN_FRAMES == 0)
            worst = greater(worst, milliseconds_to_draw(&bench->renderer, playback.world));
    }
    report(text_format("frame_worst_in_%.99s", path_stem(path).text).text, worst, "ms");
    bench->busiest = greater(bench->busiest, worst);
    playback_close(&playback);
    fclose(file);
}

static void bench_busiest(FrameBench *bench) {
    os_each_file("tests/replays", watch, bench, &bench->app.problems);
    double present = milliseconds_to_present(&bench->window);
    report("frame_scaling_to_960x540", present, "ms");
    report("frame_busiest", bench->busiest + present, "ms");
    report("frame_busiest_share_at_60_hz", (bench->busiest + present) * 6, "%");
}

static double milliseconds_at_width(FrameBench *bench, int width) {
    char path[] = "/tmp/rollick-bench-XXXXXX";
    Problems *problems = &bench->app.problems;
    FILE *file = fdopen(mkstemp(path), "w");
    if (!file) exit(1);
    write_busy_map(file, width);
    fclose(file);
    Level *level = tiled_load(path, NO_LOCATION, problems);
    remove(path);
    World *world =
        level ? world_new((WorldSetup){&GAME, level, &bench->app.tuning.values}, problems) : NULL;
    if (!world) return NAN;
    renderer_begin_level(&bench->renderer, world);
    double best = milliseconds_to_draw(&bench->renderer, world);
    world_free(world);
    level_free(level);
    return best;
}

static void bench_growth(FrameBench *bench) {
    double once = INFINITY, tenfold = INFINITY;
    for (int round = 0; round < ROUNDS; round++) { /* by turns, so that both meet the same noise */
        once = lesser(once, milliseconds_at_width(bench, SMALL_WIDTH));
        tenfold = lesser(tenfold, milliseconds_at_width(bench, 10 * SMALL_WIDTH));
    }
    report("frame_tenfold_level", tenfold / once, "x");
}

void bench_frames(void) {
    static FrameBench bench;
    App *app = &bench.app;
    if (!is_wanted("frame")) return;
    app->game_app = &APP;
    app->game = &GAME;
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_RENDER_DRIVER", "software", 1);
    if (app_find_assets(app, "assets") && app_read_tuning(app) &&
        window_open(&bench.window, "", SCREEN_WIDTH, SCREEN_HEIGHT, &GAME, &app->problems) &&
        renderer_open(&bench.renderer, &bench.window.canvas, &GAME, &THEME, "assets",
                      &app->problems)) {
        SDL_SetWindowSize(bench.window.window, 2 * SCREEN_WIDTH, 2 * SCREEN_HEIGHT);
        if (is_wanted("frame_tenfold")) bench_growth(&bench);
        if (is_wanted("frame_busiest")) bench_busiest(&bench);
    }
    app_report(app);
    renderer_close(&bench.renderer);
    window_close(&bench.window);
}
