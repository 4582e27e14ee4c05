#include "app/checksum.h"

#include <string.h>
#include <zlib.h>

#include "replay/format/script.h"

/* The chunk that ends every PNG. The checksum is a text chunk, and has to come before it. */
static const unsigned char PNG_END[] = {0, 0, 0, 0, 'I', 'E', 'N', 'D', 0xae, 0x42, 0x60, 0x82};

/* The last bytes of a file, which hold the checksum. Their size depends only on the
 * ChecksumForm. */
typedef struct Trailer {
    unsigned char bytes[64];
    size_t size;
} Trailer;

static void add(Trailer *trailer, const void *bytes, size_t size) {
    memcpy(trailer->bytes + trailer->size, bytes, size);
    trailer->size += size;
}

static void add_big_endian(Trailer *trailer, uLong number) {
    for (int shift = 24; shift >= 0; shift -= 8)
        trailer->bytes[trailer->size++] = (unsigned char)(number >> shift);
}

static Trailer trailer_of(ChecksumForm form, uLong crc) {
    static const char TYPE_AND_KEYWORD[] = "tEXtComment"; /* its final 0 ends the keyword */
    const size_t type_size = 4, length_size = 4;
    ShortText text = text_format(CHECKSUM_WORD " %08lx", crc);
    Trailer trailer = {0};
    if (form != CHECKSUM_PNG) {
        text = form == CHECKSUM_XML ? text_format("<!-- %s -->\n", text.text)
                                    : text_format("%s\n", text.text);
        add(&trailer, text.text, strlen(text.text));
        return trailer;
    }
    add_big_endian(&trailer, sizeof TYPE_AND_KEYWORD - type_size + strlen(text.text));
    add(&trailer, TYPE_AND_KEYWORD, sizeof TYPE_AND_KEYWORD);
    add(&trailer, text.text, strlen(text.text));
    add_big_endian(&trailer, crc32_z(0, trailer.bytes + length_size, trailer.size - length_size));
    add(&trailer, PNG_END, sizeof PNG_END);
    return trailer;
}

/* The CRC of all but the file's last `left_out` bytes. Leaves the file positioned at those
 * bytes. */
static uLong crc_of(FILE *file, size_t left_out) {
    unsigned char block[BUFSIZ];
    uLong crc = 0;
    fseek(file, 0, SEEK_END);
    long left = ftell(file) - (long)left_out;
    fseek(file, 0, SEEK_SET);
    for (size_t size = 1; left > 0 && size > 0; left -= (long)size) {
        size = fread(block, 1, left < BUFSIZ ? (size_t)left : BUFSIZ, file);
        crc = crc32_z(crc, block, size);
    }
    fseek(file, 0, SEEK_CUR); /* C requires a seek between a read and a write */
    return crc;
}

void checksum_append(FILE *file, ChecksumForm form) {
    if (form == CHECKSUM_NONE || fflush(file) != 0 || ferror(file)) return;
    Trailer trailer = trailer_of(form, crc_of(file, form == CHECKSUM_PNG ? sizeof PNG_END : 0));
    fwrite(trailer.bytes, 1, trailer.size, file);
}

bool checksum_holds(const char *path, ChecksumForm form) {
    FILE *file = fopen(path, "rb");
    if (!file) return false;
    Trailer wanted = trailer_of(form, crc_of(file, trailer_of(form, 0).size)), found = {0};
    found.size = fread(found.bytes, 1, sizeof found.bytes, file);
    fclose(file);
    return found.size == wanted.size && memcmp(found.bytes, wanted.bytes, wanted.size) == 0;
}
