/* Encodes numbers and text as bytes. Integers are varints, with a byte for each seven bits, so
 * small ones are cheap.
 *
 * No call fails by itself. A Writer that runs out of room, or a Reader that meets invalid data,
 * sets a flag and carries on harmlessly. The caller checks that flag once, at the end. */
#pragma once

#include <stdint.h>

#include "core/vec.h"

/* To undo some writes, keep a copy of the Writer from before them and assign it back. */
typedef struct Writer {
    unsigned char *bytes;
    int capacity, size;
    bool is_full;
} Writer;

/* A Writer with `room` bytes on the stack. */
#define WRITER(room) ((Writer){(unsigned char[room]){0}, room})

/* Writes an unsigned integer. */
void put_count(Writer *writer, uint64_t count);

/* Writes a signed integer. */
void put_int(Writer *writer, int64_t number);

/* Writes a double exactly. */
void put_real(Writer *writer, double number);

/* Writes a point, rounded to 1/16 of a pixel. */
void put_point(Writer *writer, Vec2 point);

/* Writes a string. */
void put_text(Writer *writer, const char *text);

/* Appends all that another Writer holds. */
void put_all(Writer *writer, const Writer *part);

typedef struct Reader {
    const unsigned char *next, *end;
    bool is_bad;
} Reader;

/* No real number on the wire is larger, so sums and squares of them stay finite. */
#define LARGEST_REAL 1e9

/* Whether bytes are left, and all so far were valid. */
static inline bool reader_has_more(const Reader *reader) {
    return !reader->is_bad && reader->next < reader->end;
}

/* Whether every byte has been read, and all were valid. */
static inline bool reader_is_done(const Reader *reader) {
    return !reader->is_bad && reader->next == reader->end;
}

/* Marks the data as invalid unless `is_so`. Returns whether it is still valid. */
static inline bool reader_require(Reader *reader, bool is_so) {
    reader->is_bad |= !is_so;
    return !reader->is_bad;
}

/* Reads an unsigned integer of any size. Like each `take`, it gives 0 once the data is invalid. */
uint64_t take_bits(Reader *reader);

/* Reads an integer that must be from 0 to `most`. */
int take_count(Reader *reader, int most);

/* Reads an integer that must be from -most to `most`. */
int64_t take_int(Reader *reader, int64_t most);

/* Reads a double, which must be no larger than LARGEST_REAL. */
double take_real(Reader *reader);

/* Reads what put_point wrote. */
Vec2 take_point(Reader *reader);

/* Reads a string into `size` bytes. Control characters become '?', so it is safe to print. */
void take_text(Reader *reader, char *text, int size);

/* Writes the low `size` bytes of `bits`, lowest first, for formats whose numbers have fixed sizes.
 */
void put_fixed(Writer *writer, int size, uint64_t bits);

/* Reads a number of `size` bytes that put_fixed wrote. Returns 0 if the reader is bad. */
uint64_t take_fixed(Reader *reader, int size);
