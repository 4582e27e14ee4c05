/* Numbers and text as bytes. Whole numbers take a byte for each seven bits, so small ones are
 * cheap.
 *
 * Neither side fails in the middle. A Writer that runs out of room, or a Reader that meets what
 * cannot be, sets a flag and goes on harmlessly; the caller looks once, at the end. */
#pragma once

#include <stdint.h>

#include "core/vec.h"

/* Copy it to remember a place, and copy it back to undo what came after. */
typedef struct Writer {
    unsigned char *bytes;
    int capacity, size;
    bool is_full;
} Writer;

#define WRITER(room) ((Writer){(unsigned char[room]){0}, room})

void put_count(Writer *writer, uint64_t count);
void put_int(Writer *writer, int64_t number);
void put_real(Writer *writer, double number); /* exactly */
void put_point(Writer *writer, Vec2 point);   /* to 1/16 */
void put_text(Writer *writer, const char *text);
void put_all(Writer *writer, const Writer *part);

typedef struct Reader {
    const unsigned char *next, *end;
    bool is_bad;
} Reader;

/* No real number on the wire is larger, so sums and squares of them stay finite. */
#define LARGEST_REAL 1e9

static inline bool reader_has_more(const Reader *reader) {
    return !reader->is_bad && reader->next < reader->end;
}
static inline bool reader_is_done(const Reader *reader) {
    return !reader->is_bad && reader->next == reader->end;
}

static inline bool reader_require(Reader *reader, bool is_so) {
    reader->is_bad |= !is_so;
    return !reader->is_bad;
}

/* Once the reader is bad, each of these gives 0. */
uint64_t take_bits(Reader *reader); /* a count of any size */
int take_count(Reader *reader, int most);
int64_t take_int(Reader *reader, int64_t most); /* either way from 0 */
double take_real(Reader *reader);
Vec2 take_point(Reader *reader);

/* Control characters become '?', so the text is safe to print. */
void take_text(Reader *reader, char *text, int size);

/* Writes the low `size` bytes of `bits`, lowest first, for formats whose numbers have fixed sizes.
 */
void put_fixed(Writer *writer, int size, uint64_t bits);

/* Reads a number of `size` bytes that put_fixed wrote. Returns 0 if the reader is bad. */
uint64_t take_fixed(Reader *reader, int size);
