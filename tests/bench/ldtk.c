/* How the cost of checking an LDtk project grows with its levels. */
#include <stdlib.h>
#include <unistd.h>

#include "bench.h"

enum { WIDTH = 40, HEIGHT = 23, COLUMNS = 10, ENTITIES = 10 };

/* A floor with a hole in it, and some ledges. */
static bool is_wall(int cell) {
    int x = cell % WIDTH, y = cell / WIDTH;
    return y >= HEIGHT - 3 ? x > 3 : y % 5 == 0 && x % 11 > 6;
}

static void write_level(FILE *file, int index) {
    fprintf(file,
            "%s{\"identifier\": \"L%d\", \"worldX\": %d, \"worldY\": %d, \"pxWid\": %d, \"pxHei\": "
            "%d, \"layerInstances\": [{\"__type\": \"Entities\", \"entityInstances\": [",
            index ? ",\n" : "", index, index % COLUMNS * WIDTH * 16, index / COLUMNS * HEIGHT * 16,
            WIDTH * 16, HEIGHT * 16);
    for (int i = 0; i < ENTITIES; i++)
        fprintf(file, "%s{\"__identifier\": \"%s\", \"iid\": \"%d-%d\", \"px\": [%d, %d]}",
                i ? ", " : "",
                index || i > 1 ? "coin"
                : i            ? "exit"
                               : "player",
                index, i, 100 + 40 * i, (HEIGHT - 3) * 16);
    fprintf(file,
            "]}, {\"__identifier\": \"Collisions\", \"__type\": \"IntGrid\", \"__cWid\": %d, "
            "\"__cHei\": %d, \"__tilesetDefUid\": 1, \"intGridCsv\": [",
            WIDTH, HEIGHT);
    for (int cell = 0; cell < WIDTH * HEIGHT; cell++)
        fprintf(file, "%s%d", cell ? "," : "", is_wall(cell));
    fputs("], \"autoLayerTiles\": [", file);
    for (int cell = 0; cell < WIDTH * HEIGHT; cell++)
        fprintf(file,
                "%s{\"px\": [%d,%d], \"src\": [0,0], \"f\": 0, \"t\": 0, \"d\": [1,%d], \"a\": 1}",
                cell ? ",\n" : "", cell % WIDTH * 16, cell / WIDTH * 16, cell);
    fputs("]}]}", file);
}

static Cost cost_to_check(const char *path, int levels) {
    FILE *file = fopen(path, "w");
    if (!file) exit(1);
    fprintf(file,
            "{\"jsonVersion\": \"1.5.3\", \"worldLayout\": \"Free\", \"defs\": {\"tilesets\": "
            "[{\"uid\": 1, \"relPath\": \"%s\", \"pxWid\": 16, \"pxHei\": 16}]}, \"levels\": [",
            os_real_path("assets/font.png").text);
    for (int i = 0; i < levels; i++) write_level(file, i);
    fputs("]}", file);
    fclose(file);
    return cost_of(run_program, text_format("check %s", path).text, 3);
}

void bench_ldtk(void) {
    char folder[] = "/tmp/rollick-bench-XXXXXX";
    if (!is_wanted("ldtk") || !mkdtemp(folder)) return;
    Path path = path_join(folder, "all.ldtk");
    Cost small = cost_to_check(path.text, 50), large = cost_to_check(path.text, 500);
    report("ldtk_check_50", small.milliseconds, "ms");
    report("ldtk_check_500_against_50", large.milliseconds / small.milliseconds, "x");
    report("ldtk_memory_500_against_50", large.megabytes / small.megabytes, "x");
    remove(path.text);
    remove(folder);
}
