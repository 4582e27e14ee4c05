#include "core/byte_codec.h"

#include <string.h>

enum { MORE = 0x80, POINT_STEPS = 16 };

static void put_byte(Writer *writer, uint64_t byte) {
    if (writer->size < writer->capacity) writer->bytes[writer->size++] = (unsigned char)byte;
    else writer->is_full = true;
}

void put_count(Writer *writer, uint64_t count) {
    for (; count >= MORE; count >>= 7) put_byte(writer, count | MORE);
    put_byte(writer, count);
}

/* Zigzag encoding: 0, -1, 1, -2 become 0, 1, 2, 3. */
void put_int(Writer *writer, int64_t number) {
    put_count(writer, number < 0 ? ~((uint64_t)number << 1) : (uint64_t)number << 1);
}

/* A round number's low bytes are zero, so reversing the bytes makes a short varint of it. */
void put_real(Writer *writer, double number) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    put_count(writer, __builtin_bswap64(bits));
}

void put_point(Writer *writer, Vec2 point) {
    put_int(writer, llround(clamp(point.x, -LARGEST_REAL, LARGEST_REAL) * POINT_STEPS));
    put_int(writer, llround(clamp(point.y, -LARGEST_REAL, LARGEST_REAL) * POINT_STEPS));
}

void put_text(Writer *writer, const char *text) {
    put_count(writer, strlen(text));
    for (; *text; text++) put_byte(writer, (unsigned char)*text);
}

void put_all(Writer *writer, const Writer *part) {
    for (int i = 0; i < part->size; i++) put_byte(writer, part->bytes[i]);
}

static unsigned take_byte(Reader *reader) {
    return reader_require(reader, reader->next < reader->end) ? *reader->next++ : 0;
}

uint64_t take_bits(Reader *reader) {
    uint64_t bits = 0;
    for (int shift = 0; reader_require(reader, shift < 64); shift += 7) {
        uint64_t byte = take_byte(reader);
        bits |= (byte & (MORE - 1)) << shift;
        if (byte < MORE) break;
    }
    return reader->is_bad ? 0 : bits;
}

int take_count(Reader *reader, int most) {
    uint64_t count = take_bits(reader);
    return reader_require(reader, most >= 0 && count <= (uint64_t)most) ? (int)count : 0;
}

int64_t take_int(Reader *reader, int64_t most) {
    uint64_t bits = take_bits(reader);
    int64_t number = bits & 1 ? -(int64_t)(bits >> 1) - 1 : (int64_t)(bits >> 1);
    return reader_require(reader, number >= -most && number <= most) ? number : 0;
}

double take_real(Reader *reader) {
    uint64_t bits = __builtin_bswap64(take_bits(reader));
    double number;
    memcpy(&number, &bits, sizeof number);
    return reader_require(reader, fabs(number) <= LARGEST_REAL) ? number : 0;
}

Vec2 take_point(Reader *reader) {
    const int64_t most = (int64_t)LARGEST_REAL * POINT_STEPS;
    double x = (double)take_int(reader, most), y = (double)take_int(reader, most);
    return vec(x / POINT_STEPS, y / POINT_STEPS);
}

void take_text(Reader *reader, char *text, int size) {
    memset(text, 0, (size_t)size);
    for (int i = 0, length = take_count(reader, size - 1); i < length; i++) {
        unsigned byte = take_byte(reader);
        text[i] = (char)(byte < ' ' || byte == 0x7f ? '?' : byte);
    }
}

void put_fixed(Writer *writer, int size, uint64_t bits) {
    for (int i = 0; i < size; i++) put_byte(writer, bits >> 8 * i);
}

uint64_t take_fixed(Reader *reader, int size) {
    uint64_t bits = 0;
    for (int i = 0; i < size; i++) bits |= (uint64_t)take_byte(reader) << 8 * i;
    return reader->is_bad ? 0 : bits;
}
