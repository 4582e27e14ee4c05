/* Decoding pictures. The PNGs are written here, since SDL2_image saves only one kind. */
#include <zlib.h>

#include "platform/graphics/canvas.h"
#include "support/test.h"

enum { GREY = 0, RGB = 2, PALETTE = 3 };

typedef struct Buffer {
    uint8_t bytes[256];
    size_t size;
} Buffer;

static void put(Buffer *buffer, uint32_t number, int bytes) {
    while (bytes--) buffer->bytes[buffer->size++] = (uint8_t)(number >> 8 * bytes);
}

static void put_chunk(Buffer *png, const char *name, const Buffer *data) {
    put(png, (uint32_t)data->size, 4);
    uint8_t *start = png->bytes + png->size;
    for (int i = 0; i < 4; i++) put(png, (uint8_t)name[i], 1);
    for (size_t i = 0; i < data->size; i++) put(png, data->bytes[i], 1);
    put(png, (uint32_t)crc32(0, start, (uInt)data->size + 4), 4);
}

static Buffer begin_png(int width, int height, int depth, int type) {
    Buffer png = {"\x89PNG\r\n\x1a\n", 8}, header = {0};
    put(&header, (uint32_t)width, 4);
    put(&header, (uint32_t)height, 4);
    put(&header, (uint32_t)(depth << 8 | type), 2);
    put(&header, 0, 3);
    put_chunk(&png, "IHDR", &header);
    return png;
}

static SDL_Surface *finish_and_load(Buffer *png, const uint8_t *rows, size_t size,
                                    Problems *problems) {
    Buffer packed = {0};
    uLongf packed_size = sizeof packed.bytes;
    assert_int_equal(compress(packed.bytes, &packed_size, rows, size), Z_OK);
    packed.size = packed_size;
    put_chunk(png, "IDAT", &packed);
    put_chunk(png, "IEND", &(Buffer){0});
    return surface_load(&(Image){.path = test_bytes("p.png", png->bytes, png->size).text},
                        problems);
}

TEST(a_png_with_a_transparent_colour_keeps_its_other_colours_at_every_depth) {
    /* Each is a row of three pixels, the first of which is the transparent one. */
    static const struct {
        int type, depth;
        Buffer row, transparent;
        uint32_t second, third;
    } CASES[] = {
        {GREY, 1, {"\0\xa0", 2}, {"\0\1", 2}, 0xff000000, 0},
        {GREY, 2, {"\0\x6c", 2}, {"\0\1", 2}, 0xffaaaaaa, 0xffffffff},
        {GREY, 4, {"\0\x3c\0", 3}, {"\0\3", 2}, 0xffcccccc, 0xff000000},
        {GREY, 8, {"\0\xc8\x64\0", 4}, {"\0\xc8", 2}, 0xff646464, 0xff000000},
        {GREY, 16, {"\0\xc8\x10\x64\x64\x10\x10", 7}, {"\xc8\x10", 2}, 0xff646464, 0xff101010},
        {RGB, 8, {"\0\1\2\3\3\2\1\1\2\4", 10}, {"\0\1\0\2\0\3", 6}, 0xff030201, 0xff010204},
        {RGB,
         16,
         {"\0\1\4\2\5\3\6\4\4\5\5\6\6\7\7\0\0\0\0", 19},
         {"\1\4\2\5\3\6", 6},
         0xff040506,
         0xff070000},
        {PALETTE, 2, {"\0\x18", 2}, {"\0\x80", 2}, 0x80040506, 0xff070809}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Problems problems = {0};
        Buffer png = begin_png(3, 1, CASES[i].depth, CASES[i].type);
        if (CASES[i].type == PALETTE) put_chunk(&png, "PLTE", &(Buffer){"\1\2\3\4\5\6\7\10\11", 9});
        put_chunk(&png, "tRNS", &CASES[i].transparent);
        SDL_Surface *surface =
            finish_and_load(&png, CASES[i].row.bytes, CASES[i].row.size, &problems);
        assert_no_problems(&problems);
        const uint32_t *pixels = surface->pixels;
        assert_that(pixels[0] >> 24 == 0 && pixels[1] == CASES[i].second &&
                        pixels[2] == CASES[i].third,
                    "case %d gives %08x %08x %08x", i, pixels[0], pixels[1], pixels[2]);
        SDL_FreeSurface(surface);
    }
}

TEST(a_picture_with_a_side_too_long_for_a_texture_is_refused_in_any_format) {
    static const uint8_t BLACK_ROWS[2 * (MAX_IMAGE_SIDE + 1)];
    for (int i = 0; i < 4; i++) {
        int length = MAX_IMAGE_SIDE + i % 2, width = i < 2 ? length : 1,
            height = i < 2 ? 1 : length;
        Problems problems = {0};
        Buffer png = begin_png(width, height, 8, GREY);
        SDL_Surface *from_png =
            finish_and_load(&png, BLACK_ROWS, (size_t)(width + 1) * (size_t)height, &problems);
        SDL_Surface *strip =
            SDL_CreateRGBSurfaceWithFormat(0, width, height, 24, SDL_PIXELFORMAT_BGR24);
        Path bmp = test_file("strip.bmp", "");
        assert_int_equal(SDL_SaveBMP(strip, bmp.text), 0);
        SDL_Surface *from_bmp = surface_load(&(Image){.path = bmp.text}, &problems);
        assert_int_equal(problems.errors, i % 2 * 2);
        if (i % 2) assert_problem(&problems, "over the limit of 16384 px to a side");
        SDL_FreeSurface(from_png);
        SDL_FreeSurface(from_bmp);
        SDL_FreeSurface(strip);
        problems_clear(&problems);
    }
}
