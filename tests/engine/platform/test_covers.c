/* Covers, from the map to the pixels. */
#include <SDL_image.h>

#include "platform/rendering/map_renderer.h"
#include "support/maps.h"
#include "support/rig.h"
#include "support/toy_game.h"

enum { SIDE = 8 * TILE, FADE_TICKS = 16 };

#define MAP_WITH(layers)                                                                           \
    XML_MAP(8, 8,                                                                                  \
            "<tileset tilewidth='16' tileheight='16'><image source='red.png'/></tileset>"          \
            "<objectgroup><object type='player' x='120' y='120'/></objectgroup>" layers)

/* Paints the first rows of a tile layer. */
#define PAINT(level, layer, ...) paint(level, layer, (const char *const[]){__VA_ARGS__, NULL})

typedef struct Scene {
    Level *level;
    World *world;
    Covers covers;
} Scene;

static Level *load(const char *map) {
    SDL_Surface *red = SDL_CreateRGBSurfaceWithFormat(0, TILE, TILE, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_FillRect(red, NULL, 0xffff0000U);
    assert_int_equal(IMG_SavePNG(red, test_file("red.png", "").text), 0);
    SDL_FreeSurface(red);
    return load_map(map);
}

static void paint(Level *level, int layer, const char *const *rows) {
    for (int y = 0; rows[y]; y++)
        for (int x = 0; rows[y][x]; x++)
            if (rows[y][x] == '#')
                cells_set(&level->layers.items[layer]->cells, &level->arena, x, y, 1);
}

static Scene start(Level *level) {
    Problems problems = {0};
    Tuning tuning = rig_tuning(&TOY_GAME, "");
    Scene scene = {level,
                   world_new((WorldSetup){&TOY_GAME, level, &tuning, .players = 1}, &problems)};
    assert_no_problems(&problems);
    covers_begin(&scene.covers, scene.world);
    return scene;
}

static void finish(Scene *scene) {
    covers_free(&scene->covers);
    world_free(scene->world);
    level_free(scene->level);
}

static void stand_in(Scene *scene, int x, int y, int ticks) {
    world_player(scene->world, 0)->body.position = vec((x + 0.5) * TILE, (y + 1) * TILE);
    for (int tick = 0; tick < ticks; tick++) covers_follow(&scene->covers, scene->world);
}

/* How opaque the picture is in the middle of a cell, from 0 to 255. */
static int alpha_at(const Scene *scene, int x, int y) {
    Problems problems = {0};
    Canvas canvas;
    assert_true(canvas_open_in_memory(&canvas, SIDE, SIDE, &problems));
    MapRenderer map = map_renderer_new(scene->level, &problems);
    map.covers = &scene->covers;
    map_renderer_draw(&map, &canvas, 0, scene->level->layers.count, 0);
    SDL_RenderFlush(canvas.renderer);
    const uint32_t *pixels = canvas.surface->pixels;
    int alpha = (int)(pixels[(y * TILE + TILE / 2) * SIDE + x * TILE + TILE / 2] >> 24);
    map_renderer_free(&map);
    canvas_close_in_memory(&canvas);
    assert_no_problems(&problems);
    return alpha;
}

TEST(the_patch_that_a_player_is_behind_fades_out_and_back_in) {
    Level *level = load(MAP_WITH("<layer class='Cover'/>"));
    PAINT(level, 1, "     ", "# # #", "###  ", "   # ");
    Scene scene = start(level);
    stand_in(&scene, 0, 0, FADE_TICKS); /* on top of it */
    assert_int_equal(alpha_at(&scene, 0, 1), 255);
    stand_in(&scene, 0, 1, FADE_TICKS / 2);
    assert_in_range(alpha_at(&scene, 2, 1), 100, 150);
    stand_in(&scene, 0, 1, FADE_TICKS / 2);
    assert_int_equal(alpha_at(&scene, 2, 1), 0);
    assert_int_equal(alpha_at(&scene, 4, 1), 255);
    assert_int_equal(alpha_at(&scene, 3, 3), 255); /* it touches only at a corner */
    stand_in(&scene, 7, 7, FADE_TICKS / 2);
    assert_in_range(alpha_at(&scene, 2, 1), 100, 150);
    stand_in(&scene, 7, 7, FADE_TICKS / 2);
    assert_int_equal(alpha_at(&scene, 2, 1), 255);
    assert_int_equal(scene.covers.fading.count, 0);
    finish(&scene);
}

TEST(the_layers_of_a_group_fade_together_and_other_layers_do_not) {
    Level *level = load(MAP_WITH("<group class='cover'><layer/><layer offsetx='16'/></group>"
                                 "<layer class='cover'/><layer/>"));
    PAINT(level, 2, "#");
    PAINT(level, 3, "#");
    PAINT(level, 4, "  #");
    PAINT(level, 5, "", "#");
    Scene scene = start(level);
    stand_in(&scene, 0, 0, FADE_TICKS);
    assert_int_equal(alpha_at(&scene, 0, 0) + alpha_at(&scene, 1, 0), 0);
    assert_int_equal(alpha_at(&scene, 2, 0), 255);
    assert_int_equal(alpha_at(&scene, 0, 1), 255);
    finish(&scene);
}

TEST(tile_objects_and_images_fade) {
    Scene scene = start(load(MAP_WITH(
        "<objectgroup><object type='cover' gid='1' x='0' y='16'/><object type='cover' gid='1' "
        "x='16' y='16'/><object gid='1' x='32' y='16'/></objectgroup>"
        "<imagelayer class='cover' offsety='48' repeatx='1'><image source='red.png'/>"
        "</imagelayer>")));
    stand_in(&scene, 0, 0, FADE_TICKS);
    assert_int_equal(alpha_at(&scene, 0, 0) + alpha_at(&scene, 1, 0), 0);
    assert_int_equal(alpha_at(&scene, 2, 0), 255);
    assert_int_equal(alpha_at(&scene, 0, 3), 255);
    stand_in(&scene, 6, 3, FADE_TICKS);
    assert_int_equal(alpha_at(&scene, 0, 0), 255);
    assert_int_equal(alpha_at(&scene, 0, 3), 0);
    finish(&scene);
}

TEST(a_player_who_starts_behind_a_cover_is_seen_in_the_first_frame) {
    Scene scene = start(load(MAP_WITH("<objectgroup><object type='cover' gid='1' x='96' y='128' "
                                      "width='32' height='32'/></objectgroup>")));
    assert_int_equal(alpha_at(&scene, 6, 6), 0);
    finish(&scene);
}

TEST(a_level_with_no_cover_allocates_nothing) {
    Level *level = load(MAP_WITH("<layer/>"));
    PAINT(level, 1, "###");
    Scene scene = start(level);
    stand_in(&scene, 0, 0, FADE_TICKS);
    assert_null(scene.covers.arena.shared);
    assert_null(scene.covers.arena.single);
    finish(&scene);
}
