/* Loading a map, and building its world. */
#include <stdlib.h>
#include <unistd.h>

#include "bench.h"
#include "content/tiled/tiled.h"
#include "platform/graphics/canvas.h"

static Path folder;

static void write_tiles(void) {
    Problems problems = {0};
    Canvas canvas;
    if (!canvas_open_in_memory(&canvas, 128, 128, &problems)) exit(1);
    canvas_clear(&canvas, (Colour){90, 160, 70, 255});
    FILE *file = fopen(path_join(folder.text, "tiles.png").text, "wb");
    if (!file || !canvas_write_png(&canvas, file) || fclose(file) != 0) exit(1);
    canvas_close_in_memory(&canvas);
}

/* A full layer of backdrop, and a solid one of random runs that fill a third of it. */
static Path write_level(int width, int height) {
    Path path = path_join(folder.text, "level.tmx");
    FILE *file = fopen(path.text, "w");
    if (!file) exit(1);
    fprintf(file,
            "<map orientation='orthogonal' width='%d' height='%d' tilewidth='16' "
            "tileheight='16'><tileset firstgid='1' "
            "tilewidth='16' tileheight='16'><image source='tiles.png'/></tileset>",
            width, height);
    Random random = 1;
    for (int is_solid = 0; is_solid < 2; is_solid++) {
        fprintf(file, "<layer name='%s' width='%d' height='%d'><data encoding='csv'>",
                is_solid ? "solid" : "back", width, height);
        bool is_filled = true;
        for (int i = 0; i < width * height; i++) {
            if (is_solid && random_below(&random, is_filled ? 5 : 10) == 0) is_filled = !is_filled;
            fprintf(file, "%s%d", i ? "," : "", is_filled ? 1 + random_below(&random, 64) : 0);
        }
        fputs("</data></layer>", file);
    }
    fputs("</map>", file);
    fclose(file);
    return path;
}

static void load(const char *path) {
    Problems problems = {0};
    TuningDraft tuning;
    tuning_begin(&tuning, &GAME.tuning);
    Level *level = tiled_load(path, NO_LOCATION, &problems);
    _exit(!level || !world_new((WorldSetup){&GAME, level, &tuning.values}, &problems));
}

static void rasterize(const char *path) {
    setenv("QT_QPA_PLATFORM", "offscreen", 1);
    if (freopen("/dev/null", "w", stderr))
        execlp("tmxrasterizer", "tmxrasterizer", path, path_join(folder.text, "drawn.png").text,
               NULL);
    _exit(1);
}

static void measure_loading(void) {
    write_tiles();
    Path path = write_level(200, 100);
    Cost small = cost_of(load, path.text, ROUNDS), tiled = cost_of(rasterize, path.text, ROUNDS);
    report("load_200x100", small.milliseconds, "ms");
    if (tiled.milliseconds > 0)
        report("load_200x100_against_tmxrasterizer", small.milliseconds / tiled.milliseconds, "x");

    Cost once = cost_of(load, write_level(1000, 500).text, ROUNDS),
         tenfold = cost_of(load, write_level(2500, 2000).text, ROUNDS);
    report("load_1000x500", once.milliseconds, "ms");
    report("load_1000x500_memory", once.megabytes, "MB");
    report("load_tenfold_time", tenfold.milliseconds / once.milliseconds, "x");
    report("load_tenfold_memory", tenfold.megabytes / once.megabytes, "x");
}

void bench_loading(void) {
    static const char *const FILES[] = {"tiles.png", "level.tmx", "drawn.png", ""};
    folder = path_join("/tmp", "rollick-bench-XXXXXX");
    if (!is_wanted("load") || !mkdtemp(folder.text)) return;
    measure_loading();
    for (int i = 0; i < COUNT_OF(FILES); i++) remove(path_join(folder.text, FILES[i]).text);
}
