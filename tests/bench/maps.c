/* Maps that are made of the game's own tiles and entities. */
#include <string.h>

#include "bench.h"

enum { LEVEL_HEIGHT = 40 };

static void consider_tileset(void *chosen, const char *path) {
    Path *tileset = chosen;
    if (!strstr(path_name(path), ".tsx")) return;
    if (!*tileset->text || text_is(path_stem(path).text, path_stem(GAME.first_level).text))
        *tileset = os_real_path(path);
}

Path choose_tileset(void) {
    Path tileset = {""};
    Problems ignored = {0};
    os_each_file("assets", consider_tileset, &tileset, &ignored);
    problems_clear(&ignored);
    return tileset;
}

void write_busy_map(FILE *file, int width) {
    fprintf(file,
            "<map width='%d' height='%d' tilewidth='16' tileheight='16'><tileset firstgid='1' "
            "source='%s'/><layer><data encoding='csv'>",
            width, LEVEL_HEIGHT, choose_tileset().text);
    for (int i = 0; i < width * LEVEL_HEIGHT; i++)
        fprintf(file, "%s%d", i ? "," : "", 1 + (i % width + i / width) % 20);
    fprintf(file,
            "</data></layer><objectgroup><object type='player' x='1000' y='320'/>"
            "<object type='solid' y='320' width='%d' height='16'/>",
            16 * width);
    for (int x = 0; x < 16 * width; x += 64)
        fprintf(file,
                "<object type='coin' x='%d' y='260'/><object type='walker' x='%d' y='320'/>"
                "<object gid='1' x='%d' y='240' width='16' height='16'/>",
                x, x, x);
    fputs("</objectgroup></map>", file);
}
