/* .aseprite files that are refused: damaged, unsupported, or past a limit. */
#include "content/aseprite/ase_picture.h"
#include "support/ase_builder.h"

/* Whether the file can be drawn. Nothing is, so that a test of a limit stays small. */
static bool is_readable(Bytes bytes, Problems *problems) {
    AsePicture picture;
    bool is_fine = ase_picture_plan(&picture, bytes, "bad.ase", true, problems) &&
                   ase_picture_unpack(&picture, problems);
    arena_free(&picture.arena);
    return is_fine;
}

static void assert_bytes_refused(Bytes bytes, const char *why) {
    Problems problems = {0};
    assert_that(!is_readable(bytes, &problems), "expected '%s'", why);
    assert_problem(&problems, "bad.ase: ");
    assert_problem(&problems, why);
    assert_int_equal(problems.errors, 1);
    problems_clear(&problems);
}

static Bytes bytes_of(AseBuilder *ase, Arena *arena) {
    return os_read(arena, ase_save(ase, "bad.ase").text, NO_LOCATION, &(Problems){0});
}

static void assert_file_refused(AseBuilder *ase, const char *why) {
    Arena arena = {0};
    assert_bytes_refused(bytes_of(ase, &arena), why);
    arena_free(&arena);
}

static AseBuilder with_layer(int side, TestLayer layer) {
    AseBuilder ase = ase_begin(side, side, 32, 0);
    ase_layer(&ase, layer);
    return ase;
}

/* A compressed cel that says that it is this large, and holds `bytes` zeros. */
static void add_claim(AseBuilder *ase, TestCel cel, int side, size_t bytes) {
    static const char ZEROS[64];
    ase_begin_cel(ase, cel, 2);
    ase_put(ase, "22", side, side);
    ase_put_compressed(ase, ZEROS, bytes);
}

TEST(a_file_that_is_cut_short_anywhere_is_refused) {
    AseBuilder ase = with_layer(2, (TestLayer){0});
    ase_cel(&ase, (TestCel){0}, "rg bw");
    ase_next_frame(&ase, 100);
    ase_linked_cel(&ase, (TestCel){0}, 0);
    Arena arena = {0};
    Bytes bytes = bytes_of(&ase, &arena);
    assert_true(is_readable(bytes, &(Problems){0}));
    while (bytes.size-- > 0) assert_bytes_refused(bytes, "the file is cut short");
    assert_bytes_refused((Bytes){arena_text(&arena, "\x89PNG\r\n"), 6}, "not a file that Aseprite");
    arena_free(&arena);
}

TEST(a_cel_must_hold_exactly_its_pixels) {
    for (size_t bytes = 15; bytes < 64; bytes += 2) {
        AseBuilder ase = with_layer(2, (TestLayer){0});
        add_claim(&ase, (TestCel){0}, 2, bytes);
        assert_file_refused(&ase, bytes < 16 ? "the cel of layer 'layer' in frame 1 is damaged"
                                             : "in frame 1 inflates beyond its size");
    }
    AseBuilder ase = with_layer(2, (TestLayer){0});
    ase_cel(&ase, (TestCel){.is_raw = true}, "rg bw");
    ase.out.size--;
    assert_file_refused(&ase, "a chunk of type 0x2005 is cut short");
}

TEST(what_a_cel_refers_to_must_be_there) {
    AseBuilder ase = with_layer(1, (TestLayer){0});
    ase_cel(&ase, (TestCel){1}, "r");
    assert_file_refused(&ase, "a cel belongs to no layer");
    ase = with_layer(1, (TestLayer){0});
    ase_linked_cel(&ase, (TestCel){0}, 0);
    assert_file_refused(&ase, "is linked to no earlier cel");
    ase = with_layer(1, (TestLayer){0});
    ase_cel(&ase, (TestCel){0}, "r");
    ase_cel(&ase, (TestCel){0}, "g");
    assert_file_refused(&ase, "comes twice");
    ase = with_layer(1, (TestLayer){0});
    ase_tilemap(&ase, (TestCel){0}, 1, 1, (const uint8_t[]){1});
    assert_file_refused(&ase, "is of type 3, which that layer cannot hold");
    ase = with_layer(1, (TestLayer){.is_tilemap = true});
    assert_file_refused(&ase, "uses tileset 7, which the file does not have");
    ase = ase_begin(1, 1, 8, 0);
    assert_file_refused(&ase, "it has no palette");
}

TEST(what_is_not_supported_is_refused_by_name) {
    AseBuilder ase = with_layer(1, (TestLayer){.mode = BLEND_MODE_COUNT});
    assert_file_refused(&ase, "layer 'layer' has blend mode 19");
    ase = ase_begin(1, 1, 24, 0);
    assert_file_refused(&ase, "24 bits to a pixel");
    ase = ase_begin(1, 1, 32, 0);
    ase_chunk(&ase, 0x2023);
    ase_put(&ase, "44422................s44", 7, 1, 2, 8, 8, "grass", 0, 0);
    ase_layer(&ase, (TestLayer){.is_tilemap = true});
    assert_file_refused(&ase, "uses the external tileset 'grass'");
}

TEST(sizes_and_counts_past_a_limit_are_refused) {
    AseBuilder ase = ase_begin(65535, 65535, 32, 0);
    assert_file_refused(&ase, "at 65535 x 65535 it is over the limit");
    ase = ase_begin(1, 1, 32, 0);
    for (int i = 0; i < MAX_SHEET_FRAMES; i++) ase_next_frame(&ase, 1);
    assert_file_refused(&ase, "over the limit of 32768 frames");
    ase = ase_begin(1, 1, 32, 0);
    for (int i = 0; i <= MAX_ASEPRITE_LAYERS; i++) ase_layer(&ase, (TestLayer){0});
    assert_file_refused(&ase, "over the limit of 4096 layers");
    ase = with_layer(1, (TestLayer){.depth = MAX_GROUP_DEPTH + 1});
    assert_file_refused(&ase, "over the limit of 100 levels of groups");
    ase = ase_begin(1, 1, 32, 0);
    ase_chunk(&ase, 0x2022);
    ase_put(&ase, "44....s", MAX_ASEPRITE_PARTS, 0, "slice");
    for (int i = 0; i < MAX_ASEPRITE_PARTS; i++) ase_put(&ase, "44444", i, 0, 0, 1, 1);
    assert_file_refused(&ase, "cels, tags, slices and slice keys in all");

    Arena arena = {0};
    assert_bytes_refused(
        (Bytes){arena_alloc(&arena, MAX_ASEPRITE_BYTES + 2, 1), MAX_ASEPRITE_BYTES + 1},
        "over the limit of 32 MB");
    arena_free(&arena);
}

/* One cel that only claims its size, and links to it whose z-indexes make the frames differ. */
static void add_linked_frames(AseBuilder *ase, int first_layer, int layers, int frames, int side) {
    for (int frame = 0; frame < frames; frame++) {
        if (frame) ase_next_frame(ase, 1);
        for (int layer = first_layer; layer < first_layer + layers; layer++)
            if (frame) ase_linked_cel(ase, (TestCel){layer, .z_index = frame}, 0);
            else add_claim(ase, (TestCel){layer}, side, 0);
    }
}

TEST(a_small_file_that_would_cost_too_much_is_refused_before_it_is_unpacked) {
    AseBuilder ase = with_layer(1, (TestLayer){0});
    add_claim(&ase, (TestCel){0}, 65535, 0);
    assert_file_refused(&ase, "unpack to 16384 MB, which is over the limit of 128 MB");

    ase = with_layer(1024, (TestLayer){0});
    add_linked_frames(&ase, 0, 1, 65, 1024);
    assert_file_refused(&ase, "its frames need a picture of 9216 x 8192");

    ase = ase_begin(1024, 1024, 32, 0);
    for (int i = 0; i < 5; i++) ase_layer(&ase, (TestLayer){0});
    add_linked_frames(&ase, 0, 5, 60, 1024);
    assert_file_refused(&ase, "merge some layers");

    for (int side = 1; side <= 1024; side *= 1024) {
        ase = ase_begin(side, side, 32, COMPOSED_GROUPS);
        for (int i = 0; i <= 100; i++)
            ase_layer(&ase, (TestLayer){.depth = i, .is_group = i < 100});
        add_linked_frames(&ase, 100, 1, side == 1 ? MAX_ASEPRITE_PARTS / 100 + 1 : 1, side);
        assert_file_refused(&ase, side == 1 ? "groups to draw" : "unpack to 404 MB");
    }
}
