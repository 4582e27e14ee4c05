#include "content/tiled/unpack.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>
#include <zlib.h>

#ifdef HAVE_ZSTD
#include <zstd.h>
#endif

enum { PIECE_BYTES = 16 * 1024 };

static const ShortText FINE = {""};

static int base64_digit(char letter) {
    if (letter >= 'A' && letter <= 'Z') return letter - 'A';
    if (letter >= 'a' && letter <= 'z') return letter - 'a' + 26;
    if (letter >= '0' && letter <= '9') return letter - '0' + 52;
    return letter == '+' ? 62 : letter == '/' ? 63 : -1;
}

static bool decode_base64(const char *text, unsigned char *bytes, size_t *size) {
    uint32_t bits = 0;
    int bit_count = 0;
    for (; *text; text++) {
        if (*text == '\\') { /* JSON's escapes: a slash, or white space */
            if (text[1] && text[1] != '/') text++;
            continue;
        }
        int digit = base64_digit(*text);
        if (digit < 0 && *text != '=' && !isspace((unsigned char)*text)) return false;
        if (digit < 0) continue;
        bits = (bits & 0xffff) << 6 | (uint32_t)digit;
        bit_count += 6;
        if (bit_count < 8) continue;
        bit_count -= 8;
        bytes[(*size)++] = (unsigned char)(bits >> bit_count);
    }
    return true;
}

ShortText unpack_zlib(const unsigned char *bytes, size_t size, UnpackSink *sink, void *context) {
    const int either_header = 32;
    unsigned char piece[PIECE_BYTES];
    z_stream stream = {.next_in = bytes, .avail_in = (uInt)size};
    int status = inflateInit2(&stream, MAX_WBITS + either_header);
    while (status == Z_OK) {
        stream.next_out = piece;
        stream.avail_out = sizeof piece;
        status = inflate(&stream, Z_NO_FLUSH);
        bool is_whole = status == Z_STREAM_END || (status == Z_OK && stream.avail_out == 0);
        if (!is_whole || !sink(context, piece, sizeof piece - stream.avail_out)) status = Z_ERRNO;
    }
    inflateEnd(&stream);
    return status == Z_STREAM_END ? FINE
                                  : text_format("its compressed data is damaged or cut short");
}

static ShortText unpack_zstd(const unsigned char *bytes, size_t size, UnpackSink *sink,
                             void *context) {
#ifdef HAVE_ZSTD
    unsigned char piece[PIECE_BYTES];
    ZSTD_DStream *stream = ZSTD_createDStream();
    ZSTD_inBuffer in = {bytes, size, 0};
    size_t left;
    bool is_whole;
    do {
        ZSTD_outBuffer out = {piece, sizeof piece, 0};
        left = ZSTD_decompressStream(stream, &out, &in);
        is_whole = !ZSTD_isError(left) && (left == 0 || out.pos == out.size) &&
                   sink(context, piece, out.pos);
    } while (is_whole && left != 0);
    ZSTD_freeDStream(stream);
    return is_whole ? FINE : text_format("its compressed data is damaged or cut short");
#else
    return text_format("this build has no zstd; save the map with another Tile Layer Format");
#endif
}

static ShortText unpack(const unsigned char *bytes, size_t size, const char *compression,
                        UnpackSink *sink, void *context) {
    if (text_is(compression, "zlib") || text_is(compression, "gzip"))
        return unpack_zlib(bytes, size, sink, context);
    if (text_is(compression, "zstd")) return unpack_zstd(bytes, size, sink, context);
    if (*compression)
        return text_format("the compression '%s' is not zlib, gzip or zstd", compression);
    sink(context, bytes, size);
    return FINE;
}

ShortText unpack_base64(const char *text, const char *compression, UnpackSink *sink,
                        void *context) {
    Arena arena = {0};
    unsigned char *bytes = arena_alloc(&arena, strlen(text) / 4 + 1, 3);
    size_t size = 0;
    ShortText trouble = decode_base64(text, bytes, &size)
                            ? unpack(bytes, size, compression, sink, context)
                            : text_format("its data is not base64");
    arena_free(&arena);
    return trouble;
}
