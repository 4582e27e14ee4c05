#include <SDL_image.h>

#include "physics/collision/geometry.h"
#include "platform/graphics/sprites.h"
#include "platform/rendering/effects.h"
#include "platform/rendering/map_renderer.h"
#include "platform/window.h"
#include "support/maps.h"
#include "support/rig.h"
#include "support/toy_game.h"

enum { SIDE = 96 };

#define BLACK 0xff000000U
#define RED 0xffff0000U
#define BLUE 0xff0000ffU
#define MAGENTA 0xffff00ffU

typedef struct Patch {
    SDL_Rect area;
    uint32_t colour;
} Patch;

#define PAINT(name, width, height, ...)                                                            \
    paint(name, width, height, (const Patch[]){__VA_ARGS__, {{0}}})

static void paint(const char *name, int width, int height, const Patch *patch) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    for (; patch->colour; patch++) SDL_FillRect(surface, &patch->area, patch->colour);
    assert_int_equal(IMG_SavePNG(surface, test_file(name, "").text), 0);
    SDL_FreeSurface(surface);
}

static uint32_t pixel(const Canvas *canvas, int x, int y) {
    SDL_RenderFlush(canvas->renderer);
    return ((const uint32_t *)canvas->surface->pixels)[y * SIDE + x];
}

static Canvas draw(const Level *level, Vec2 corner) {
    Problems problems = {0};
    Canvas canvas;
    assert_true(canvas_open_in_memory(&canvas, SIDE, SIDE, &problems));
    canvas.view = box_shift(canvas.view, corner);
    MapRenderer map = map_renderer_new(level, &problems);
    map.has_parallax = true;
    map_renderer_draw(&map, &canvas, 0, level->layers.count, 0);
    SDL_RenderFlush(canvas.renderer);
    map_renderer_free(&map);
    assert_no_problems(&problems);
    return canvas;
}

static void assert_collides_as_it_looks(Level *level, unsigned flips) {
    Problems problems = {0};
    Geometry geometry;
    assert_true(
        geometry_build(&geometry, &level->arena, level, (GeometryRules){"solid"}, &problems));
    Canvas canvas = draw(level, vec(0, 0));
    int drawn = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE, y = i / SIDE;
        bool is_solid = false;
        for (int k = 0; k < geometry.solids.count - EDGE_WALL_COUNT; k++)
            is_solid |= solid_overlaps(&geometry.solids.items[k],
                                       box_around(vec(x + 0.5, y + 0.5), vec(0.1, 0.1)));
        assert_that(is_solid == (pixel(&canvas, x, y) == RED), "flips %u differ at %d, %d", flips,
                    x, y);
        drawn += is_solid;
    }
    assert_true(drawn > 100);
    canvas_close_in_memory(&canvas);
}

TEST(a_tile_collides_as_it_looks_in_all_eight_orientations) {
    /* An L that no flip or turn maps onto itself, on a tile that is neither square nor the grid's
     * size. */
    PAINT("l.png", 16, 24, {{1, 2, 4, 20}, RED}, {{1, 17, 12, 5}, RED});
    quoted_file("l.tsx", "<tileset tilewidth='16' tileheight='24'><tileoffset x='2' y='-3'/><image "
                         "source='l.png'/><tile id='0'><objectgroup>"
                         "<object x='1' y='2'><polygon points='0,0 4,0 4,15 12,15 12,20 "
                         "0,20'/></object></objectgroup></tile></tileset>");
    static const char *const FORMS[] = {
        "<layer name='solid' offsetx='5'><data encoding='csv'>0,0,0,0,0,%u</data></layer>",
        "<objectgroup name='solid'><object gid='%u' x='20' y='80' width='32' "
        "height='48'/></objectgroup>",
        "<objectgroup name='solid'><object gid='%u' x='20' y='20' width='32' height='48' "
        "rotation='90'/></objectgroup>"};
    for (int i = 0; i < 8 * COUNT_OF(FORMS); i++) {
        unsigned flips = (unsigned)i % 8;
        Level *level =
            load_map(text_format(XML_MAP(2, 3, "<tileset source='l.tsx'/>%s"),
                                 text_format(FORMS[i / 8], flips << GID_FLIP_SHIFT | 1).text)
                         .text);
        assert_collides_as_it_looks(level, flips);
        level_free(level);
    }
}

TEST(the_diagonal_flip_comes_before_the_others) {
    PAINT("dot.png", 16, 16, {{3, 0, 1, 1}, RED});
    Level *level = load_map(XML_MAP(
        1, 1,
        "<tileset tilewidth='16' tileheight='16'><image source='dot.png'/></tileset>"
        "<layer><data encoding='csv'>2684354561</data></layer>")); /* a quarter turn clockwise */
    Canvas canvas = draw(level, vec(0, 0));
    assert_int_equal(pixel(&canvas, 15, 3), RED);
    canvas_close_in_memory(&canvas);
    level_free(level);
}

TEST(margin_spacing_colour_key_parts_of_pictures_and_tint_are_honoured) {
    PAINT("sheet.png", 37, 18, {{0, 0, 37, 18}, BLUE}, {{20, 1, 16, 16}, RED},
          {{20, 1, 1, 1}, MAGENTA});
    Level *level =
        load_map(XML_MAP(3, 1,
                         "<tileset tilewidth='16' tileheight='16' margin='1' spacing='3'><image "
                         "source='sheet.png' trans='ff00ff'/></tileset>"
                         "<tileset firstgid='9'><tile id='40' x='19' y='1' width='4' "
                         "height='4'><image source='sheet.png'/></tile></tileset>"
                         "<layer><data encoding='csv'>2,49,0</data></layer><layer "
                         "tintcolor='#800000'><data encoding='csv'>0,0,2</data></layer>"));
    Canvas canvas = draw(level, vec(0, 0));
    assert_true(pixel(&canvas, 0, 0) == 0 && pixel(&canvas, 1, 0) == RED &&
                pixel(&canvas, 15, 15) == RED);
    assert_true(pixel(&canvas, 16, 11) == 0 && pixel(&canvas, 16, 12) == BLUE &&
                pixel(&canvas, 17, 12) == MAGENTA && pixel(&canvas, 20, 12) == 0);
    assert_int_equal(pixel(&canvas, 40, 8), 0xff800000U);
    canvas_close_in_memory(&canvas);
    level_free(level);
}

TEST(a_repeating_image_layer_moves_by_its_parallax) {
    PAINT("stripe.png", 10, 2, {{0, 0, 1, 2}, RED});
    Level *level =
        load_map(MAP_START(1, 1) " parallaxoriginx='48'><imagelayer repeatx='1' parallaxx='0.25' "
                                 "offsetx='1'><image source='stripe.png'/></imagelayer></map>");
    Canvas canvas = draw(level, vec(-1012, 0)); /* so the layer has moved right by 253 */
    for (int x = 0; x < SIDE; x++) assert_int_equal(pixel(&canvas, x, 0), x % 10 == 4 ? RED : 0);
    assert_int_equal(pixel(&canvas, 4, 2), 0);
    canvas_close_in_memory(&canvas);
    level_free(level);
}

TEST(image_layers_that_share_a_picture_each_have_their_own_tint) {
    PAINT("sky.png", 8, 8, {{0, 0, 8, 8}, MAGENTA});
    Level *level = load_map(XML_MAP(
        3, 1,
        "<imagelayer tintcolor='#ff0000'><image source='sky.png'/></imagelayer>"
        "<imagelayer offsetx='8'><image source='sky.png'/></imagelayer>"
        "<imagelayer offsetx='16' tintcolor='#000080'><image source='sky.png'/></imagelayer>"));
    Canvas canvas = draw(level, vec(0, 0));
    assert_int_equal(pixel(&canvas, 4, 4), RED);
    assert_int_equal(pixel(&canvas, 12, 4), MAGENTA);
    assert_int_equal(pixel(&canvas, 20, 4), 0xff000080U);
    canvas_close_in_memory(&canvas);
    level_free(level);
}

TEST(no_gap_shows_between_tiles_wherever_the_camera_is) {
    PAINT("full.png", 16, 16, {{0, 0, 16, 16}, RED});
    Level *level = load_map(XML_MAP(
        8, 8,
        "<tileset tilewidth='16' tileheight='16'><image source='full.png'/></tileset><layer/>"));
    for (int i = 0; i < 64; i++)
        cells_set(&level->layers.items[0]->cells, &level->arena, i % 8, i / 8,
                  (uint32_t)(i % 7) << GID_FLIP_SHIFT | 1);
    for (int tenths = 0; tenths < 170; tenths++) {
        Canvas canvas = draw(level, vec(tenths / 10.0, tenths / 17.0));
        for (int i = 0; i < SIDE * SIDE; i++)
            assert_int_equal(((const uint32_t *)canvas.surface->pixels)[i], RED);
        canvas_close_in_memory(&canvas);
    }
    level_free(level);
}

/* The tile is cut from the middle of a blue sheet, so that a seam shows as blue or as nothing. */
TEST(no_gap_shows_between_large_tiles_at_any_zoom) {
    static const double ZOOMS[] = {0.1, 0.25, 0.3, 0.37, 0.5, 0.77, 1, 1.5};
    PAINT("large.png", 68, 68, {{0, 0, 68, 68}, BLUE}, {{2, 2, 64, 64}, RED});
    Level *level = load_map("<map width='20' height='20' tilewidth='64' tileheight='64'><tileset "
                            "tilewidth='64' tileheight='64' margin='2'><image source='large.png'/>"
                            "</tileset><layer/></map>");
    for (int i = 0; i < 400; i++)
        cells_set(&level->layers.items[0]->cells, &level->arena, i % 20, i / 20,
                  (uint32_t)(i % 7 + i / 200) << GID_FLIP_SHIFT | 1);
    Problems problems = {0};
    Canvas canvas;
    assert_true(canvas_open_in_memory(&canvas, SIDE, SIDE, &problems));
    MapRenderer map = map_renderer_new(level, &problems);
    for (int i = 0; i < 30 * COUNT_OF(ZOOMS); i++) {
        canvas.zoom = ZOOMS[i / 30];
        canvas.density = 1 + i % 3;
        double side = SIDE / canvas_scale(&canvas);
        canvas.view = box_shift((Box){{0, 0}, {side, side}}, vec(i % 30 * 7.3, i % 30 * 4.1));
        canvas_clear(&canvas, (Colour){0});
        map_renderer_draw(&map, &canvas, 0, 1, 0);
        for (int k = 0; k < SIDE * SIDE; k++)
            assert_that(pixel(&canvas, k % SIDE, k / SIDE) == RED, "case %d: a gap at %d, %d", i,
                        k % SIDE, k / SIDE);
    }
    map_renderer_free(&map);
    canvas_close_in_memory(&canvas);
    level_free(level);
}

TEST(when_a_zone_zooms_out_far_layers_shrink_less) {
    static const struct {
        double parallax;
        int width;
    } CASES[] = {{0, SIDE}, {0.5, SIDE * 2 / 3}, {1, SIDE / 2}};
    PAINT("sky.png", SIDE, SIDE, {{0, 0, SIDE, SIDE}, RED});
    Level *level =
        load_map(MAP_START(8, 8) " parallaxoriginx='48' parallaxoriginy='48'>"
                                 "<imagelayer><image source='sky.png'/></imagelayer></map>");
    Problems problems = {0};
    Canvas canvas;
    assert_true(canvas_open_in_memory(&canvas, SIDE, SIDE, &problems));
    canvas.zoom = 0.5;
    canvas.view = box_grow(canvas.view, SIDE / 2.0);
    MapRenderer map = map_renderer_new(level, &problems);
    map.has_parallax = true;
    map.usual_zoom = 1;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        level->layers.items[0]->parallax = vec(CASES[i].parallax, CASES[i].parallax);
        canvas_clear(&canvas, (Colour){0});
        map_renderer_draw(&map, &canvas, 0, 1, 0);
        for (int x = 0; x < SIDE; x++)
            assert_int_equal(pixel(&canvas, x, SIDE / 2) == RED,
                             abs(2 * x + 1 - SIDE) < CASES[i].width);
    }
    map_renderer_free(&map);
    canvas_close_in_memory(&canvas);
    level_free(level);
}

/* Along a line of the window, between black bars: red and blue, each `scale` long. */
static void assert_even_stripes(const uint32_t *pixels, int step, int count, int scale) {
    int run = 0;
    for (const uint32_t *at = pixels; at < pixels + (ptrdiff_t)step * count; at += step) {
        uint32_t colour = *at | BLACK;
        assert_true(colour == BLACK || colour == RED || colour == BLUE);
        run += colour != BLACK;
        if (colour == BLACK || (at + step < pixels + (ptrdiff_t)step * count && at[step] == *at))
            continue;
        assert_int_equal(run, scale);
        run = 0;
    }
    assert_true((pixels[(ptrdiff_t)step * (count / 2)] | BLACK) != BLACK);
}

TEST(in_a_window_of_any_size_no_gap_shows_and_every_art_pixel_is_the_same_size) {
    static const int SIZES[][3] = {{1366, 768, 2}, {1001, 701, 2}, {2880, 1800, 6}};
    PAINT("checks.png", 2, 2, {{0, 0, 2, 2}, RED}, {{0, 0, 1, 1}, BLUE}, {{1, 1, 1, 1}, BLUE});
    Level *level =
        load_map("<map width='40' height='40' tilewidth='2' tileheight='2'><tileset tilewidth='2' "
                 "tileheight='2'><image source='checks.png'/></tileset><layer/></map>");
    for (int i = 0; i < 250 * 150; i++)
        cells_set(&level->layers.items[0]->cells, &level->arena, i % 250, i / 250, 1);
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    Problems problems = {0};
    Window window;
    assert_true(window_open(&window, "", 480, 270, &TOY_GAME, &problems));
    MapRenderer map = map_renderer_new(level, &problems);
    for (int i = 0; i < 11 * COUNT_OF(SIZES); i++) {
        const int *size = SIZES[i / 11];
        SDL_SetWindowSize(window.window, size[0], size[1]);
        for (SDL_Event event; window_next_event(&window, &event);) continue;
        window.canvas.view = box_shift((Box){{0, 0}, {480, 270}}, vec(i / 10.0, i / 10.0));
        canvas_clear(&window.canvas, (Colour){255, 0, 255, 255});
        map_renderer_draw(&map, &window.canvas, 0, 1, 0);
        SDL_Surface *shown = window_screenshot(&window);
        assert_true(shown && shown->w == size[0] && shown->h == size[1]);
        const uint32_t *pixels = shown->pixels;
        assert_even_stripes(pixels + (ptrdiff_t)size[0] * (size[1] / 2), 1, size[0], size[2]);
        assert_even_stripes(pixels + size[0] / 2, size[0], size[1], size[2]);
        SDL_FreeSurface(shown);
    }
    map_renderer_free(&map);
    window_close(&window);
    level_free(level);
}

TEST(zoomed_out_a_large_window_shows_every_pixel_of_the_art) {
    PAINT("checks.png", 2, 2, {{0, 0, 2, 2}, RED}, {{0, 0, 1, 1}, BLUE}, {{1, 1, 1, 1}, BLUE});
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    Problems problems = {0};
    Window window;
    assert_true(window_open(&window, "", 48, 27, &TOY_GAME, &problems));
    Canvas *canvas = &window.canvas;
    Path path = path_beside(test_file("beside", "").text, "checks.png");
    Texture checks = texture_load(canvas, &(Image){path.text}, &problems);
    SDL_SetWindowSize(window.window, 192, 108);
    for (SDL_Event event; window_next_event(&window, &event);) continue;
    window_show(&window);
    canvas_set_detail(canvas, 4);
    canvas->zoom = 0.25;
    canvas->view = (Box){{0, 0}, {192, 108}};
    for (int x = 0; x < 192; x += 2)
        canvas_draw(canvas, checks, (PixelRect){0, 0, 2, 2}, transform_turned(vec(x, 0), 0),
                    COLOUR_WHITE);
    SDL_Surface *shown = window_screenshot(&window);
    assert_even_stripes(shown->pixels, 1, 192, 1);
    canvas_set_detail(canvas, 0);
    assert_int_equal(canvas->density, 1);
    SDL_FreeSurface(shown);
    texture_free(checks);
    window_close(&window);
}

TEST(trimmed_padded_and_plain_exports_draw_the_same_pixels_facing_either_way) {
    PAINT("plain.png", 12, 10, {{2, 3, 5, 6}, RED}, {{2, 3, 1, 2}, BLUE});
    PAINT("trimmed.png", 9, 6, {{4, 0, 5, 6}, RED}, {{4, 0, 1, 2}, BLUE});
    PAINT("padded.png", 9, 10, {{2, 2, 5, 6}, RED}, {{2, 2, 1, 2}, BLUE});
#define TRIMMED "'spriteSourceSize':{'x':2,'y':3,'w':5,'h':6},'sourceSize':{'w':12,'h':10}"
    quoted_file("plain.json", "{'frames':[{'frame':{'x':0,'y':0,'w':12,'h':10}}]}");
    quoted_file("trimmed.json", "{'frames':[{'frame':{'x':4,'y':0,'w':5,'h':6}," TRIMMED "}]}");
    Path last = quoted_file("padded.json",
                            "{'frames':{'a':{'frame':{'x':0,'y':0,'w':9,'h':10}," TRIMMED "}}}");
    static const char *const NAMES[] = {"plain", "trimmed", "padded"};
    for (int i = 0; i < 2 * COUNT_OF(NAMES); i++) {
        Problems problems = {0};
        Canvas canvas;
        assert_true(canvas_open_in_memory(&canvas, SIDE, SIDE, &problems));
        Sprites sprites = {.folder = path_beside(last.text, ""), .problems = &problems};
        sprites_draw(
            &sprites, &canvas,
            &(DrawItem){
                .sheet = NAMES[i / 2], .clip = "idle", .position = {20, 20}, .mirrored = i % 2});
        for (int at = 0; at < 40 * 40; at++) {
            int x = at % 40, y = at / 40, east = i % 2 ? 39 - x : x;
            uint32_t expected = east < 16 || east > 20 || y < 13 || y > 18 ? 0
                                : east == 16 && y < 15                     ? BLUE
                                                                           : RED;
            assert_that(pixel(&canvas, x, y) == expected, "%s, %s, at %d, %d", NAMES[i / 2],
                        i % 2 ? "west" : "east", x, y);
        }
        sprites_free(&sprites);
        canvas_close_in_memory(&canvas);
    }
}

TEST(a_sprite_plays_its_preferred_clip_or_its_second_choice_or_else_its_usual_one) {
    PAINT("three.png", 3, 1, {{0, 0, 3, 1}, RED});
    Path path = quoted_file(
        "three.json",
        "{'frames':[{'frame':{'x':0,'y':0,'w':1,'h':1}},{'frame':{'x':1,'y':0,'w':1,'h':1}},"
        "{'frame':{'x':2,'y':0,'w':1,'h':1}}],'meta':{'frameTags':[{'name':'a','from':0,'to':0},"
        "{'name':'b','from':1,'to':1},{'name':'c','from':2,'to':2}]}}");
    static const char *const CHOICES[][2] = {{"a", "b"}, {"missing", "b"}, {"missing", "absent"}};
    Problems problems = {0};
    Canvas canvas;
    assert_true(canvas_open_in_memory(&canvas, SIDE, SIDE, &problems));
    Sprites sprites = {.folder = path_beside(path.text, ""), .problems = &problems};
    for (int i = 0; i < COUNT_OF(CHOICES); i++) {
        DrawItem item = {.sheet = "three",
                         .clip = "c",
                         .preferred_clip = CHOICES[i][0],
                         .second_choice = CHOICES[i][1]};
        assert_int_equal(sprites_place(&sprites, &canvas, &item).frame->source.x, i);
    }
    sprites_free(&sprites);
    canvas_close_in_memory(&canvas);
}

TEST(a_picture_that_claims_to_be_enormous_is_refused_unopened) {
    static const char HEADER[] =
        "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\xff\xff\0\0\xff\xff\x08\x06\0\0\0";
    Problems problems = {0};
    assert_null(surface_load(&(Image){.path = test_bytes("huge.png", HEADER, sizeof HEADER).text},
                             &problems));
    assert_problem(&problems, "over the limit of");
    problems_clear(&problems);
}

TEST(a_tile_with_its_own_picture_is_drawn_at_that_size_whatever_the_file_says) {
    PAINT("small.png", 4, 6, {{0, 0, 4, 6}, RED});
    Level *level = load_map(XML_MAP(
        2, 1,
        "<tileset tilewidth='64' tileheight='64'><tile id='0'><image source='small.png'/></tile>"
        "<tile id='1'><image source='small.png' width='9' height='9'/></tile></tileset>"
        "<layer><data encoding='csv'>1,2</data></layer>"));
    Canvas canvas = draw(level, vec(0, 0));
    for (int x = 0; x <= 16; x += 16)
        assert_true(pixel(&canvas, x, 9) == 0 && pixel(&canvas, x, 10) == RED &&
                    pixel(&canvas, x + 3, 15) == RED && pixel(&canvas, x + 4, 15) == 0);
    canvas_close_in_memory(&canvas);
    level_free(level);
}

/* What an effect shows in the middle of each half second: r, b or m by its frame, or a dot. */
static ShortText effect_frames(const char *direction, int repeat) {
#define SLOW_FRAME(x) "{'frame':{'x':" #x ",'y':0,'w':2,'h':2},'duration':500}"
    Path path = quoted_file(
        "fx.json",
        text_format("{'frames':[" SLOW_FRAME(0) "," SLOW_FRAME(2) "," SLOW_FRAME(
                        4) "],'meta':{'frameTags':"
                           "[{'name':'puff','from':0,'to':2,'direction':'%s','repeat':'%d'}]}}",
                    direction, repeat)
            .text);
    Problems problems = {0};
    Canvas canvas;
    assert_true(canvas_open_in_memory(&canvas, SIDE, SIDE, &problems));
    Sprites sprites = {.folder = path_beside(path.text, ""), .problems = &problems};
    Level *level = sketch_flat(10, 10, '#');
    sketch_point(level, "player", 8, 9 * TILE);
    Rig rig = rig_start(&TOY_GAME, level, "world.tick_rate=60");
    static const Effects EFFECTS = {.ring = {{{"puff", .position = {9, 9}}, .side = 1}}};
    static const Cues NO_CUES;
    static ActiveEffects active;
    ShortText shown = {""};
    for (int i = 0; i < 9; i++) {
        rig_run(&rig, i ? 30 : 15, 0);
        canvas_clear(&canvas, (Colour){0, 0, 0, 255});
        effects_list_active(&active, &EFFECTS, &NO_CUES, sprites_get(&sprites, &canvas, "fx").sheet,
                            rig.world, 1);
        effects_draw(&active, &sprites, &canvas, "fx");
        uint32_t colour = pixel(&canvas, 9, 9);
        shown.text[i] = *(colour == RED       ? "r"
                          : colour == BLUE    ? "b"
                          : colour == MAGENTA ? "m"
                                              : ".");
    }
    assert_no_problems(&problems);
    rig_free(&rig);
    sprites_free(&sprites);
    canvas_close_in_memory(&canvas);
    return shown;
}

TEST(an_effect_plays_its_whole_tag_in_its_direction_with_its_repeats) {
    PAINT("fx.png", 6, 2, {{0, 0, 2, 2}, RED}, {{2, 0, 2, 2}, BLUE}, {{4, 0, 2, 2}, MAGENTA});
    assert_string_equal(effect_frames("forward", 0).text, "rbm......");
    assert_string_equal(effect_frames("forward", 2).text, "rbmrbm...");
    assert_string_equal(effect_frames("reverse", 0).text, "mbr......");
    assert_string_equal(effect_frames("reverse", 2).text, "mbrmbr...");
    assert_string_equal(effect_frames("pingpong", 0).text, "rbmbr....");
    assert_string_equal(effect_frames("pingpong", 1).text, "rbm......");
    assert_string_equal(effect_frames("pingpong_reverse", 3).text, "mbrbmbr..");
}
