/* What .aseprite files draw, and what they give a sheet. */
#include "content/aseprite/blend.h"
#include "content/sprites/sheet.h"
#include "platform/graphics/canvas.h"
#include "support/ase_builder.h"
#include "support/maps.h"

static uint32_t pixel_of(const SDL_Surface *surface, int x, int y) {
    return ((const uint32_t *)surface->pixels)[y * surface->w + x];
}

/* The letter at a point of a frame's canvas. */
static char letter_in_frame(const SDL_Surface *surface, const Frame *frame, int x, int y) {
    x -= (int)(frame->corner.x + frame->canvas.x / 2);
    y -= (int)(frame->corner.y + frame->canvas.y);
    if (x < 0 || y < 0 || x >= frame->source.width || y >= frame->source.height) return '.';
    return ase_letter(pixel_of(surface, frame->source.x + x, frame->source.y + y));
}

static Sheet *load_sheet(Path path) {
    Problems problems = {0};
    Sheet *sheet = sheet_load(path.text, NO_LOCATION, &problems);
    assert_no_problems(&problems);
    return sheet;
}

static SDL_Surface *load_picture(const Image *image) {
    Problems problems = {0};
    SDL_Surface *surface = surface_load(image, &problems);
    assert_no_problems(&problems);
    return surface;
}

/* Saves the file, and returns its frames as rows of letters, with commas between the frames. */
static ShortText drawn(AseBuilder *ase, const char *name) {
    Sheet *sheet = load_sheet(ase_save(ase, name));
    SDL_Surface *surface = load_picture(&sheet->image);
    ShortText frames = {""};
    for (int i = 0; i < sheet->frames.count; i++) {
        const Frame *frame = &sheet->frames.items[i];
        ShortText rows = {""};
        for (int y = 0, length = 0; y < (int)frame->canvas.y; y++) {
            if (y) rows.text[length++] = ' ';
            for (int x = 0; x < (int)frame->canvas.x; x++)
                rows.text[length++] = letter_in_frame(surface, frame, x, y);
        }
        text_add_item(&frames, rows.text);
    }
    SDL_FreeSurface(surface);
    sheet_free(sheet);
    return frames;
}

/* Saves the file, and returns a pixel of its picture's top row. */
static uint32_t pixel(AseBuilder *ase, const char *name, int x) {
    SDL_Surface *surface = load_picture(&(Image){.path = ase_save(ase, name).text});
    uint32_t argb = pixel_of(surface, x, 0);
    SDL_FreeSurface(surface);
    return argb;
}

/* ---- Cels and layers ---- */

TEST(cels_are_raw_compressed_or_linked_and_are_cut_off_at_the_canvas) {
    AseBuilder ase = ase_begin(3, 2, 32, 0);
    ase_layer(&ase, (TestLayer){0});
    ase_layer(&ase, (TestLayer){0});
    ase_cel(&ase, (TestCel){1, .x = 1, .y = 1, .is_raw = true}, "b.b bbb");
    ase_cel(&ase, (TestCel){0, .x = -1, .y = -1}, "kkkk krgw kwrg");
    ase_next_frame(&ase, 100);
    ase_linked_cel(&ase, (TestCel){1}, 0);
    ase_next_frame(&ase, 100);
    ase_next_frame(&ase, 100);
    ase_linked_cel(&ase, (TestCel){1, .x = 2}, 1);
    ase_cel(&ase, (TestCel){0, .x = -32768, .y = 32767}, "r");
    assert_string_equal(drawn(&ase, "seed_cels.aseprite").text,
                        "rgw wbg, b.b bbb, ... ..., ..b ..b");
}

TEST(hidden_and_reference_layers_and_all_inside_a_hidden_group_are_left_out) {
    static const TestLayer LAYERS[] = {{HIDDEN, .mode = 99},
                                       {REFERENCE},
                                       {HIDDEN, .is_group = true},
                                       {.depth = 1, .is_group = true},
                                       {.depth = 2},
                                       {.is_group = true},
                                       {.depth = 1, .is_group = true},
                                       {.depth = 2},
                                       {HIDDEN, .depth = 1},
                                       {.depth = 1}};
    for (int flags = 0; flags <= COMPOSED_GROUPS; flags += COMPOSED_GROUPS) {
        AseBuilder ase = ase_begin(COUNT_OF(LAYERS), 1, 32, flags);
        for (int i = 0; i < COUNT_OF(LAYERS); i++) ase_layer(&ase, LAYERS[i]);
        for (int i = 0; i < COUNT_OF(LAYERS); i++)
            if (!LAYERS[i].is_group) ase_cel(&ase, (TestCel){i, .x = i}, "r");
        assert_string_equal(drawn(&ase, "a.ase").text, ".......r.r");
    }
}

TEST(a_cels_opacity_always_counts_and_its_layers_if_the_header_says_so) {
    for (int flags = 0; flags <= LAYER_OPACITY; flags++) {
        AseBuilder ase = ase_begin(1, 1, 32, flags);
        ase_layer(&ase, (TestLayer){.fade = 127});
        ase_cel(&ase, (TestCel){.fade = 127}, "r");
        assert_int_equal(pixel(&ase, "a.ase", 0), flags ? 0x40ff0000 : 0x80ff0000);
    }
}

TEST(groups_have_opacity_and_a_blend_mode_only_if_the_header_says_so) {
    static const uint32_t EXPECTED[][3] = {{0xff00ff00, 0xff000000, 0xff0000ff},
                                           {0x4000ff00, 0xffbf4000, 0xffff00ff}};
    for (int i = 0; i < 6; i++) {
        int is_composed = i / 3;
        AseBuilder ase = ase_begin(3, 1, 32, LAYER_OPACITY | is_composed * COMPOSED_GROUPS);
        ase_layer(&ase, (TestLayer){0});
        ase_layer(&ase, (TestLayer){.is_group = true, .fade = 127});
        ase_layer(&ase, (TestLayer){.depth = 1, .is_group = true, .fade = 127});
        ase_layer(&ase, (TestLayer){.depth = 2, .mode = BLEND_MULTIPLY});
        ase_layer(&ase, (TestLayer){.is_group = true, .mode = BLEND_ADDITION});
        ase_layer(&ase, (TestLayer){.depth = 1});
        ase_cel(&ase, (TestCel){0}, ".rr");
        ase_cel(&ase, (TestCel){3}, "gg");
        ase_cel(&ase, (TestCel){5, .x = 2}, "b");
        assert_int_equal(pixel(&ase, "seed_groups.aseprite", i % 3), EXPECTED[is_composed][i % 3]);
    }
}

/* Four layers: red, a group, green inside it, and blue. The red cel is moved. */
static ShortText with_z_index(int z_index, int flags, int bottom_flags) {
    AseBuilder ase = ase_begin(2, 1, 32, flags);
    ase_layer(&ase, (TestLayer){bottom_flags});
    ase_layer(&ase, (TestLayer){.is_group = true});
    ase_layer(&ase, (TestLayer){.depth = 1});
    ase_layer(&ase, (TestLayer){0});
    ase_cel(&ase, (TestCel){0, .z_index = z_index}, "rr");
    ase_cel(&ase, (TestCel){2}, "g");
    ase_cel(&ase, (TestCel){3, .x = 1}, "b");
    return drawn(&ase, "seed_order.aseprite");
}

TEST(a_z_index_moves_a_cel_past_that_many_layers_unless_it_is_the_background) {
    assert_string_equal(with_z_index(1, 0, 0).text, "gb");
    assert_string_equal(with_z_index(2, 0, 0).text, "rb");
    assert_string_equal(with_z_index(3, 0, 0).text, "rr");
    assert_string_equal(with_z_index(1, COMPOSED_GROUPS, 0).text, "rb");
    assert_string_equal(with_z_index(2, COMPOSED_GROUPS, 0).text, "rr");
    assert_string_equal(with_z_index(9, 0, BACKGROUND).text, "gb");
    assert_string_equal(with_z_index(9, COMPOSED_GROUPS, BACKGROUND).text, "gb");
}

/* ---- Colours ---- */

static uint32_t blended(Colour below, Colour top, int mode, int opacity) {
    Colour result = blend_colours(below, top, (BlendMode)mode, opacity);
    return (uint32_t)result.red << 24 |
           (uint32_t)(result.green << 16 | result.blue << 8 | result.alpha);
}

TEST(each_blend_mode_follows_aseprites_arithmetic) {
    /* RGBA, for opaque colours and then for translucent ones. */
    static const uint32_t EXPECTED[BLEND_MODE_COUNT][2] = {
        {0x3c96dcff, 0x6c859bd5}, {0x2f3b1aff, 0x65573bd5}, {0xd5bfe0ff, 0xb8999dd5},
        {0xab7634ff, 0xa37447d5}, {0x3c641eff, 0x6c6c3dd5}, {0xc896dcff, 0xb2859bd5},
        {0xfff3dbff, 0xcdb39bd5}, {0x150000ff, 0x593a2ed5}, {0x5e7fc1ff, 0x7d798ed5},
        {0xb16f45ff, 0xa6724fd5}, {0x8c32beff, 0x94538cd5}, {0xa684c6ff, 0xa17c90d5},
        {0x2f8ed9ff, 0x65809ad5}, {0xc36523ff, 0xaf6c3ed5}, {0x338dd3ff, 0x678096d5},
        {0xd06c26ff, 0xb57040d5}, {0xfffafaff, 0xcdb7aad5}, {0x8c0000ff, 0x943a2ed5},
        {0xffaa23ff, 0xcd8f3ed5}};
    for (int mode = 0; mode < BLEND_MODE_COUNT; mode++) {
        Colour opaque = {60, 150, 220, 255}, translucent = {60, 150, 220, 200};
        assert_int_equal(blended((Colour){200, 100, 30, 255}, opaque, mode, 255),
                         EXPECTED[mode][0]);
        assert_int_equal(blended((Colour){200, 100, 30, 160}, translucent, mode, 180),
                         EXPECTED[mode][1]);
        assert_int_equal(blended((Colour){0}, translucent, mode, 255), 0x3c96dcc8);
    }
}

TEST(grey_pixels_have_a_value_and_an_alpha) {
    AseBuilder ase = ase_begin(2, 1, 16, 0);
    ase_layer(&ase, (TestLayer){0});
    ase_layer(&ase, (TestLayer){.mode = BLEND_ADDITION});
    ase_cel(&ase, (TestCel){0}, "AA");
    ase_cel(&ase, (TestCel){1}, "B.");
    assert_int_equal(pixel(&ase, "seed_grey.aseprite", 0), 0xff000000 | 0x010101 * ('A' + 'B'));
}

TEST(the_transparent_index_is_a_colour_only_on_a_background_that_shows) {
    static const int FLAGS[] = {0, BACKGROUND | HIDDEN, BACKGROUND};
    static const char *const EXPECTED[] = {"r.b.", "..b.", "rgbg"};
    for (int i = 0; i < COUNT_OF(FLAGS); i++) {
        AseBuilder ase = ase_begin(4, 1, 8, 0);
        ase_palette(&ase, 0, "rgb");
        ase_layer(&ase, (TestLayer){FLAGS[i]});
        ase_layer(&ase, (TestLayer){0});
        ase_cel(&ase, (TestCel){0}, "010");
        ase_cel(&ase, (TestCel){1}, "1129");
        assert_string_equal(drawn(&ase, "a.ase").text, EXPECTED[i]);
    }
}

TEST(a_palette_holds_until_a_frame_changes_it_and_an_old_one_yields_to_a_new) {
    AseBuilder ase = ase_begin(3, 1, 8, 0);
    ase_chunk(&ase, 0x0004);
    ase_put(&ase, "2111..11.1...1", 2, 0, 1, 255, 2, 2, 255, 255);
    ase_layer(&ase, (TestLayer){0});
    ase_cel(&ase, (TestCel){0}, "023");
    for (int frame = 1; frame < 5; frame++) {
        ase_next_frame(&ase, 100);
        if (frame == 2) ase_palette(&ase, 2, "k");
        if (frame == 1 || frame == 3) {
            ase_chunk(&ase, 0x000b);
            ase_put(&ase, "211111", 1, frame - 1, 1, 63, 63, 63);
        }
        ase_linked_cel(&ase, (TestCel){0}, 0);
    }
    assert_string_equal(drawn(&ase, "seed_palettes.aseprite").text, "rgb, wgb, wkb, wkb, wkb");
}

/* ---- Tilemaps ---- */

TEST(tiles_are_flipped_and_those_that_are_empty_or_missing_draw_nothing) {
    static const uint8_t TILES[] = {
        1, 1 | TILE_FLIP_X, 1 | TILE_FLIP_Y, 1 | TILE_FLIP_D, 1 | TILE_FLIP_D | TILE_FLIP_X, 0, 9,
        1};
    AseBuilder ase = ase_begin(15, 2, 32, 0);
    ase_tileset(&ase, 2, "kk kk rg bw");
    ase_layer(&ase, (TestLayer){.is_tilemap = true});
    ase_tilemap(&ase, (TestCel){0}, COUNT_OF(TILES), 1, TILES);
    ase_next_frame(&ase, 100);
    ase_tilemap(&ase, (TestCel){.x = -3, .y = -3}, 4, 2, TILES);
    assert_string_equal(drawn(&ase, "seed_tilemap.aseprite").text,
                        "rggrbwrbbr....r bwwbrggwwg....b, ...bw.......... ...............");
}

/* ---- Sheets and pictures ---- */

TEST(a_picture_is_the_first_frame_at_the_size_of_the_canvas) {
    AseBuilder ase = ase_begin(5, 4, 32, 0);
    ase_layer(&ase, (TestLayer){0});
    ase_cel(&ase, (TestCel){.x = 2, .y = 1}, "rb");
    ase_next_frame(&ase, 100);
    ase_cel(&ase, (TestCel){0}, "g");
    SDL_Surface *surface =
        load_picture(&(Image){ase_save(&ase, "A.ASEPRITE").text, .key = {0, 0, 255, 255}});
    assert_true(surface->w == 5 && surface->h == 4);
    for (int i = 0; i < 20; i++)
        assert_int_equal(ase_letter(pixel_of(surface, i % 5, i / 5)), i == 7 ? 'r' : '.');
    SDL_FreeSurface(surface);
}

TEST(frames_that_are_linked_throughout_share_their_pixels) {
    AseBuilder ase = ase_begin(8192, 8192, 32, 0);
    ase_layer(&ase, (TestLayer){0});
    ase_cel(&ase, (TestCel){0}, "rg");
    for (int frame = 1; frame < 2000; frame++) {
        ase_next_frame(&ase, 100);
        ase_linked_cel(&ase, (TestCel){0}, frame - 1);
    }
    Sheet *sheet = load_sheet(ase_save(&ase, "a.ase"));
    SDL_Surface *surface = load_picture(&sheet->image);
    assert_true(sheet->frames.count == 2000 && surface->w == 2 && surface->h == 1);
    SDL_FreeSurface(surface);
    sheet_free(sheet);
}

static void add_slice(AseBuilder *ase, const char *name, const char *user_data) {
    ase_chunk(ase, 0x2022);
    ase_put(ase, "44....s4444444444", 2, 0, name, 0, -1, 2, 3, 4, 1, 0, 0, 0, 0);
    ase_chunk(ase, 0x2020);
    ase_put(ase, "4s", 1, user_data);
}

static Path annotated_file(void) {
    AseBuilder ase = ase_begin(5, 8, 32, 0);
    ase_chunk(&ase, 0x2018);
    ase_put(&ase, "2........", 4);
    for (int i = 0; i < 4; i++)
        ase_put(&ase, "2212..........s", i / 2, 2, i, i, text_format("Tag\t%d", i).text);
    add_slice(&ase, "ribbon", "#8ae8e4 #3a9ad1");
    add_slice(&ase, "light", "#c0ffb454");
    ase_layer(&ase, (TestLayer){0});
    ase_chunk(&ase, 0x2020);
    ase_put(&ase, "4s", 1, "#000000"); /* the layer's, not the slice's */
    ase_chunk(&ase, 0x2022);
    ase_put(&ase, "44....s", 2, 3, "Feet");
    ase_put(&ase, "44444444444", 0, 1, 2, 3, 4, 1, 1, 1, 1, 2, -1);
    ase_put(&ase, "44444444444", 2, 0, 0, 3, 4, 1, 1, 1, 1, 0, 5);
    ase_cel(&ase, (TestCel){.x = 1, .y = 3}, "rg");
    ase_next_frame(&ase, 0);
    ase_linked_cel(&ase, (TestCel){.x = 1, .y = 3}, 0);
    ase_next_frame(&ase, 250);
    ase_linked_cel(&ase, (TestCel){.x = 1, .y = 3}, 0);
    return ase_save(&ase, "seed_annotations.aseprite");
}

static Path annotated_export(void) {
#define FRAME(duration)                                                                            \
    "{'frame':{'x':0,'y':0,'w':2,'h':1},'spriteSourceSize':{'x':1,'y':3,'w':2,'h':1},"             \
    "'sourceSize':{'w':5,'h':8},'duration':" #duration "}"
#define KEYS                                                                                       \
    "'keys':[{'frame':0,'bounds':{'x':-1,'y':2,'w':3,'h':4}},"                                     \
    "{'frame':1,'bounds':{'x':0,'y':0,'w':0,'h':0}}]"
    return quoted_file(
        "a.json",
        "{'frames':[" FRAME(100) "," FRAME(70) "," FRAME(
            250) "],'meta':{'frameTags':["
                 "{'name':'Tag 0','from':0,'to':2,'direction':'forward'},"
                 "{'name':'Tag 1','from':0,'to':2,'direction':'reverse','repeat':'1'},"
                 "{'name':'Tag 2','from':1,'to':2,'direction':'pingpong','repeat':'2'},"
                 "{'name':'Tag "
                 "3','from':1,'to':2,'direction':'pingpong_reverse','repeat':'3'}],'slices':["
                 "{'name':'ribbon','data':'#8ae8e4 #3a9ad1'," KEYS "},"
                 "{'name':'light','data':'#c0ffb454'," KEYS "},{'name':'Feet','keys':["
                 "{'frame':0,'bounds':{'x':1,'y':2,'w':3,'h':4},'pivot':{'x':2,'y':-1}},"
                 "{'frame':2,'bounds':{'x':0,'y':0,'w':3,'h':4},'pivot':{'x':0,'y':5}}]}]}}");
}

TEST(tags_durations_and_slices_are_those_of_the_export) {
    Sheet *sheet = load_sheet(annotated_file()), *exported = load_sheet(annotated_export());
    assert_true(sheet->frames.count == 3 && sheet->clips.count == 4 && sheet->dyed.count == 2);
    for (int i = 0; i < 3; i++) {
        const Frame *a = &sheet->frames.items[i], *b = &exported->frames.items[i];
        assert_memory_equal(a, b, offsetof(Frame, milliseconds) + sizeof a->milliseconds);
        assert_memory_equal(&a->ribbon, &b->ribbon, sizeof a->ribbon);
        assert_memory_equal(&a->light, &b->light, sizeof a->light);
        assert_near(a->corner.y, i < 2 ? 2 : -2, 0);
    }
    for (int i = 0; i < 4; i++) {
        const Clip *a = &sheet->clips.items[i], *b = &exported->clips.items[i];
        assert_string_equal(a->name, b->name);
        assert_true(a->from == b->from && a->to == b->to && a->repeat == b->repeat &&
                    a->reversed == b->reversed && a->bounces == b->bounces);
    }
    assert_memory_equal(sheet->dyed.items, exported->dyed.items, 2 * sizeof(Colour));
    assert_memory_equal(&sheet->light, &exported->light, sizeof(Colour));
    sheet_free(sheet);
    sheet_free(exported);
}

TEST(a_tag_past_the_last_frame_is_cut_short_with_a_warning) {
    AseBuilder ase = ase_begin(1, 1, 32, 0);
    ase_chunk(&ase, 0x2018);
    ase_put(&ase, "2........2212..........s", 1, 2, 5, 0, 0, "run");
    Problems problems = {0};
    Sheet *sheet = sheet_load(ase_save(&ase, "a.ase").text, NO_LOCATION, &problems);
    assert_problem(&problems, "tag 'run' runs from frame 3 to 6, but the frames are 1 to 1");
    assert_ptr_equal(sheet_frame(sheet, sheet_clip(sheet, "run"), 1), sheet->frames.items);
    problems_clear(&problems);
    sheet_free(sheet);
}

TEST(an_aseprite_file_is_found_before_its_export) {
    Path folder = path_beside(test_file("found/other", "").text, ".");
    assert_string_equal(path_name(sheet_find(folder.text, "hero").text), "hero.json");
    static const char *const NAMES[] = {"hero.json", "hero.ase", "hero.aseprite"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        test_file(path_join("found", NAMES[i]).text, "");
        Path found = sheet_find(folder.text, "hero");
        assert_string_equal(path_name(found.text), NAMES[i]);
        Problems problems = {0};
        sheet_warn_of_unused_files(found.text, &problems);
        assert_int_equal(problems.warnings, i);
        problems_clear(&problems);
    }
    assert_string_equal(path_name(sheet_find(folder.text, "hero.ase").text), "hero.ase");
}
