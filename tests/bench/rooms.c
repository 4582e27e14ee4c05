/* Worlds of rooms of 60 by 34 tiles: the time to start one, and to go from a room to the next. */
#include <stdlib.h>
#include <unistd.h>

#include "bench.h"
#include "shell/shell.h"

extern const GameApp APP;

enum { WIDTH = 60, HEIGHT = 34, COLUMNS = 10, LAYERS = 3 };

static Path folder;

static Path room_path(int index) {
    return path_join(folder.text, text_format("room_%d.tmx", index).text);
}

/* The game's own pictures, so that they are as slow to decode as real ones. */
static void write_backgrounds(FILE *file) {
    Arena arena = {0};
    FileNames names = os_list_folder(&arena, "assets/backgrounds");
    for (int i = 0; i < lesser_int(names.count, LAYERS); i++)
        fprintf(file, "<imagelayer parallaxx='0.5' repeatx='1'><image source='%s'/></imagelayer>",
                os_real_path(path_join("assets/backgrounds", names.items[i]).text).text);
    arena_free(&arena);
}

static void write_room(int index, const char *tileset, bool has_start) {
    FILE *file = fopen(room_path(index).text, "w");
    if (!file) exit(1);
    fprintf(file,
            "<map width='%d' height='%d' tilewidth='16' tileheight='16'><tileset firstgid='1' "
            "source='%s'/>",
            WIDTH, HEIGHT, tileset);
    write_backgrounds(file);
    for (int layer = 0; layer < LAYERS; layer++) {
        fprintf(file, "<layer name='%s'><data encoding='csv'>", layer ? "decoration" : "solid");
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            int row = i / WIDTH;
            bool is_filled = layer ? i % 7 == layer : row >= 30 || (row % 5 == 0 && i % 11 < 4);
            fprintf(file, "%s%d", i ? "," : "", is_filled);
        }
        fputs("</data></layer>", file);
    }
    fprintf(file, "<objectgroup>%s", has_start ? "<object type='player' x='940' y='480'/>" : "");
    for (int i = 0; i < 30; i++)
        fprintf(file, "<object id='%d' type='%s' x='%d' y='400'/>", i + 1,
                i % 5 ? "coin" : "walker", 100 + 25 * i);
    fputs("</objectgroup></map>", file);
    fclose(file);
}

/* The start has eight neighbours, and is nearly the last in the list, where it takes longest to
 * find. */
static Path write_world(int count) {
    Path path = path_join(folder.text, "all.world"), tileset = choose_tileset();
    FILE *file = fopen(path.text, "w");
    if (!file) exit(1);
    fputs("{\"maps\": [", file);
    for (int i = 0; i < count; i++) {
        write_room(i, tileset.text, i == count - 2 * COLUMNS + 1);
        fprintf(file,
                "%s{\"fileName\": \"room_%d.tmx\", \"x\": %d, \"y\": %d, \"width\": %d, "
                "\"height\": %d}",
                i ? ",\n" : "", i, i % COLUMNS * WIDTH * 16, i / COLUMNS * HEIGHT * 16, WIDTH * 16,
                HEIGHT * 16);
    }
    fputs("]}", file);
    fclose(file);
    return path;
}

/* Opens the game in a world, as `play` does, and draws its first frame. */
static Shell *open_shell(App *app, const char *world) {
    *app = (App){&APP, &GAME, .user_folder = folder.text};
    if (!app_find_assets(app, "assets") || !app_read_tuning(app)) _exit(1);
    Shell *shell = shell_new(app);
    if (!play_start(shell, shell_load_level(shell, world)) || !shell_open(shell)) _exit(1);
    play_show_level_screen(shell);
    shell_frame(shell, 0);
    return shell;
}

static void start(const char *world) {
    static App app;
    open_shell(&app, world);
    _exit(0);
}

/* The whole frame in which the room changes, drawing and all. The worst room counts. */
static double milliseconds_to_change(const char *world) {
    static App app;
    Shell *shell = open_shell(&app, world);
    double best[2] = {INFINITY, INFINITY};
    for (int round = 0; round < 2 * ROUNDS; round++) {
        Entity *player = world_player(play_world(shell), 0);
        player->body.position = vec(round % 2 ? -2 : WIDTH * 16 + 2, 480);
        const Level *before = play_world(shell)->level;
        Vec2 origin = before->origin;
        double began = cpu_seconds();
        shell_frame(shell, 1.0 / 59);
        best[round % 2] = lesser(best[round % 2], cpu_seconds() - began);
        if (vec_is_same(play_world(shell)->level->origin, origin)) exit(1);
    }
    shell_free(shell);
    return 1000 * greater(best[0], best[1]);
}

void bench_rooms(void) {
    folder = path_join("/tmp", "rollick-bench-XXXXXX");
    if (!is_wanted("rooms") || !mkdtemp(folder.text)) return;
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("SDL_RENDER_DRIVER", "software", 1);
    Cost small = cost_of(start, write_world(50).text, ROUNDS);
    Path world = write_world(500);
    Cost large = cost_of(start, world.text, ROUNDS);
    report("rooms_start_50", small.milliseconds, "ms");
    report("rooms_start_500_against_50", large.milliseconds / small.milliseconds, "x");
    report("rooms_memory_500_against_50", large.megabytes / small.megabytes, "x");
    report("rooms_change_frame", milliseconds_to_change(world.text), "ms");
    for (int i = 0; i < 500; i++) remove(room_path(i).text);
    remove(world.text);
    remove(folder.text);
}
