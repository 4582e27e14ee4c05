#include "support/ase_builder.h"

#include <stdlib.h>
#include <zlib.h>

enum { HEADER_BYTES = 128, FIRST_CAPACITY = 4096, MOST_PIXEL_BYTES = 1024 };

static const char LETTERS[] = ".rgbwk";
static const uint32_t ARGB[] = {0, 0xffff0000, 0xff00ff00, 0xff0000ff, 0xffffffff, 0xff000000};

char ase_letter(uint32_t argb) {
    for (int i = 0; i < COUNT_OF(ARGB); i++)
        if (ARGB[i] == argb) return LETTERS[i];
    return '?';
}

/* The bytes of an RGBA pixel, as a little-endian number. */
static uint32_t rgba_of(char letter) {
    uint32_t argb = ARGB[strchr(LETTERS, letter) - LETTERS];
    return (argb & 0xff00ff00) | (argb >> 16 & 255) | (argb & 255) << 16;
}

/* ---- Bytes ---- */

static void put(AseBuilder *ase, int size, uint32_t bits) {
    Writer *out = &ase->out;
    if (out->size + size > out->capacity) {
        out->capacity = greater_int(FIRST_CAPACITY, 2 * out->capacity);
        out->bytes = memory_resize(out->bytes, (size_t)out->capacity);
    }
    put_fixed(out, size, bits);
}

static void put_bytes(AseBuilder *ase, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) put(ase, 1, ((const uint8_t *)bytes)[i]);
}

static void patch(AseBuilder *ase, int at, int size, int number) {
    put_fixed(&(Writer){ase->out.bytes + at, size}, size, (uint32_t)number);
}

void ase_put(AseBuilder *ase, const char *sizes, ...) {
    va_list values;
    va_start(values, sizes);
    for (; *sizes; sizes++) {
        if (*sizes == '.') {
            put(ase, 1, 0);
        } else if (*sizes == 's') {
            const char *text = va_arg(values, const char *);
            put(ase, 2, (uint32_t)strlen(text));
            put_bytes(ase, text, strlen(text));
        } else {
            put(ase, *sizes - '0', (uint32_t)va_arg(values, int));
        }
    }
    va_end(values);
}

void ase_put_compressed(AseBuilder *ase, const void *bytes, size_t size) {
    uLongf length = compressBound((uLong)size);
    unsigned char *compressed = memory_zeroed(length);
    assert_int_equal(compress(compressed, &length, bytes, (uLong)size), Z_OK);
    put_bytes(ase, compressed, length);
    free(compressed);
}

/* ---- Frames and chunks ---- */

static void end_chunk(AseBuilder *ase) {
    if (ase->chunks) patch(ase, ase->chunk_at, 4, ase->out.size - ase->chunk_at);
}

static void end_frame(AseBuilder *ase) {
    end_chunk(ase);
    patch(ase, ase->frame_at, 4, ase->out.size - ase->frame_at);
    patch(ase, ase->frame_at + 6, 2, lesser_int(ase->chunks, 0xffff));
    if (ase->chunks >= 0xffff) patch(ase, ase->frame_at + 12, 4, ase->chunks);
}

void ase_next_frame(AseBuilder *ase, int milliseconds) {
    if (ase->frames++) end_frame(ase);
    ase->frame_at = ase->out.size;
    ase->chunks = 0;
    ase_put(ase, "....2..2......", 0xf1fa, milliseconds);
}

void ase_chunk(AseBuilder *ase, int type) {
    end_chunk(ase);
    ase->chunk_at = ase->out.size;
    ase->chunks++;
    ase_put(ase, "....2", type);
}

AseBuilder ase_begin(int width, int height, int bits, int flags) {
    AseBuilder ase = {.bits = bits};
    ase_put(&ase, "....2..22242........1", 0xa5e0, width, height, bits, flags, 70, 1);
    while (ase.out.size < HEADER_BYTES) put(&ase, 1, 0);
    ase_next_frame(&ase, 100);
    return ase;
}

Path ase_save(AseBuilder *ase, const char *name) {
    end_frame(ase);
    patch(ase, 0, 4, ase->out.size);
    patch(ase, 6, 2, ase->frames);
    const char *seeds = getenv("ASEPRITE_SEEDS");
    if (seeds && text_starts_with(name, "seed_"))
        test_bytes(path_join(os_real_path(seeds).text, name + strlen("seed_")).text, ase->out.bytes,
                   (size_t)ase->out.size);
    Path path = test_bytes(name, ase->out.bytes, (size_t)ase->out.size);
    free(ase->out.bytes);
    return path;
}

/* ---- What the chunks hold ---- */

static int width_of(const char *pixels) { return (int)strcspn(pixels, " "); }
static int height_of(const char *pixels) {
    return ((int)strlen(pixels) + 1) / (width_of(pixels) + 1);
}

static void put_pixels(AseBuilder *ase, const char *pixels, bool is_raw) {
    Writer raw = WRITER(MOST_PIXEL_BYTES);
    for (const char *at = pixels; *at; at++) {
        if (*at == ' ') continue;
        if (ase->bits == 32) put_fixed(&raw, 4, rgba_of(*at));
        else if (ase->bits == 16) put_fixed(&raw, 2, *at == '.' ? 0 : 0xff00 | (uint8_t)*at);
        else put_fixed(&raw, 1, (uint8_t)(*at - '0'));
    }
    (is_raw ? put_bytes : ase_put_compressed)(ase, raw.bytes, (size_t)raw.size);
}

void ase_layer(AseBuilder *ase, TestLayer layer) {
    ase_chunk(ase, 0x2004);
    ase_put(ase, "222....21...s", layer.flags ^ HIDDEN, layer.is_group + 2 * layer.is_tilemap,
            layer.depth, layer.mode, 255 - layer.fade, "layer");
    if (layer.is_tilemap) ase_put(ase, "4", 7);
}

void ase_begin_cel(AseBuilder *ase, TestCel cel, int type) {
    ase_chunk(ase, 0x2005);
    ase_put(ase, "222122.....", cel.layer, cel.x, cel.y, 255 - cel.fade, type, cel.z_index);
}

void ase_cel(AseBuilder *ase, TestCel cel, const char *pixels) {
    ase_begin_cel(ase, cel, cel.is_raw ? 0 : 2);
    ase_put(ase, "22", width_of(pixels), height_of(pixels));
    put_pixels(ase, pixels, cel.is_raw);
}

void ase_linked_cel(AseBuilder *ase, TestCel cel, int frame) {
    ase_begin_cel(ase, cel, 1);
    ase_put(ase, "2", frame);
}

void ase_tileset(AseBuilder *ase, int count, const char *pixels) {
    ase_chunk(ase, 0x2023);
    ase_put(ase, "444222..............s....", 7, 2 | 4, count, width_of(pixels),
            height_of(pixels) / count, 1, "tiles");
    int start = ase->out.size;
    put_pixels(ase, pixels, false);
    patch(ase, start - 4, 4, ase->out.size - start);
}

void ase_tilemap(AseBuilder *ase, TestCel cel, int width, int height, const uint8_t *tiles) {
    ase_begin_cel(ase, cel, 3);
    ase_put(ase, "2224...1...1...1..........", width, height, 32, 0x1fffffff, TILE_FLIP_X,
            TILE_FLIP_Y, TILE_FLIP_D);
    Writer raw = WRITER(MOST_PIXEL_BYTES);
    for (int i = 0; i < width * height; i++)
        put_fixed(&raw, 4, (tiles[i] & 0x1fU) | (tiles[i] & 0xe0U) << 24);
    ase_put_compressed(ase, raw.bytes, (size_t)raw.size);
}

void ase_palette(AseBuilder *ase, int first, const char *colours) {
    ase_chunk(ase, 0x2019);
    ase_put(ase, "444........", 8, first, first + (int)strlen(colours) - 1);
    for (; *colours; colours++) ase_put(ase, "24s", 1, (int)rgba_of(*colours), "a name");
}
