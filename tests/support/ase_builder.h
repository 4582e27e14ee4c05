/* Builds small .aseprite files for tests, a chunk at a time.
 *
 * Pixels are written as letters, with a space between rows: r, g, b, w and k are red, green, blue,
 * white and black, and a dot is transparent. In an indexed sprite they are digits, and in a grey
 * one each letter's code is its value. */
#pragma once

#include "core/byte_codec.h"
#include "support/test.h"

enum { LAYER_OPACITY = 1, COMPOSED_GROUPS = 2 }; /* the header's flags */

/* A layer's flags. The first is the opposite of the file's, so that a zeroed layer shows. */
enum { HIDDEN = 1, BACKGROUND = 8, REFERENCE = 64 };

/* Added to the number of a tile: diagonal, vertical and horizontal flips. */
enum { TILE_FLIP_D = 0x20, TILE_FLIP_Y = 0x40, TILE_FLIP_X = 0x80 };

typedef struct AseBuilder {
    Writer out;
    int bits;               /* in a pixel */
    int frames, chunks;     /* so far in the file, and in its last frame */
    int frame_at, chunk_at; /* where the last of each begins */
} AseBuilder;

typedef struct TestLayer {
    int flags, depth, mode;
    int fade; /* 255 less its opacity */
    bool is_group, is_tilemap;
} TestLayer;

typedef struct TestCel {
    int layer, x, y, z_index;
    int fade; /* 255 less its opacity */
    bool is_raw;
} TestCel;

/* Begins a file and its first frame, which lasts 100 ms. The transparent index is 1. */
AseBuilder ase_begin(int width, int height, int bits, int flags);

/* Begins another frame. With 0 ms, it takes the header's 70. */
void ase_next_frame(AseBuilder *ase, int milliseconds);

/* Begins a chunk, whose data is then written with ase_put. */
void ase_chunk(AseBuilder *ase, int type);

/* Writes a number for each digit of `sizes`, in that many bytes. A dot is a zero byte, and takes no
 * number. An s takes a string. */
void ase_put(AseBuilder *ase, const char *sizes, ...);

/* Writes bytes as a zlib stream. */
void ase_put_compressed(AseBuilder *ase, const void *bytes, size_t size);

/* Layers are named "layer". */
void ase_layer(AseBuilder *ase, TestLayer layer);
void ase_cel(AseBuilder *ase, TestCel cel, const char *pixels);
void ase_linked_cel(AseBuilder *ase, TestCel cel, int frame);

/* Begins a cel of this type. What depends on the type is left to the caller. */
void ase_begin_cel(AseBuilder *ase, TestCel cel, int type);

/* The tileset that tilemap layers use. `pixels` has its tiles one below another. */
void ase_tileset(AseBuilder *ase, int count, const char *pixels);

/* A tilemap's cel, of 32-bit tiles. */
void ase_tilemap(AseBuilder *ase, TestCel cel, int width, int height, const uint8_t *tiles);

/* Sets the palette's colours from `first` on, with one letter for each. */
void ase_palette(AseBuilder *ase, int first, const char *colours);

/* Ends the file, writes it as test_bytes does, and frees the builder. If the environment variable
 * ASEPRITE_SEEDS names a folder, a file whose name begins with "seed_" is written there too. */
Path ase_save(AseBuilder *ase, const char *name);

/* The letter of a pixel of an ARGB surface, or '?'. */
char ase_letter(uint32_t argb);
