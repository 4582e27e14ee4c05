/* Reads palettes. A chunk changes some colours of the palette, from its frame onwards. Only an
 * indexed sprite needs them, and its pixels can name only the first 256. */
#include <string.h>

#include "content/aseprite/reader.h"

enum { COLOURS = 256, COLOUR_HAS_NAME = 1 };

static Colour *colours_to_change(AseReader *reader) {
    if (!reader->own_palette) {
        reader->own_palette = ARENA_NEW(reader->arena, AsePalette, 1);
        if (reader->frame->palette) *reader->own_palette = *reader->frame->palette;
        reader->frame->palette = reader->own_palette;
    }
    return reader->own_palette->colours;
}

bool ase_read_palette(AseReader *reader, Reader *data) {
    if (reader->file->pixel_bytes != ASE_INDEXED) return true;
    reader->has_new_palette = true;
    Colour *colours = colours_to_change(reader);
    uint32_t size = ase_dword(data), first = ase_dword(data), last = ase_dword(data);
    ase_take(data, 8);
    for (uint32_t i = first; i <= last && i < COLOURS && !data->is_bad; i++) {
        int flags = ase_word(data), red = ase_byte(data), green = ase_byte(data);
        int blue = ase_byte(data), alpha = ase_byte(data);
        colours[i] = (Colour){(uint8_t)red, (uint8_t)green, (uint8_t)blue, (uint8_t)alpha};
        if (flags & COLOUR_HAS_NAME) ase_take(data, (uint64_t)ase_word(data));
    }
    if (size > 0 && size < COLOURS) memset(colours + size, 0, (COLOURS - size) * sizeof *colours);
    return true;
}

static uint8_t read_channel(Reader *data, bool has_six_bits) {
    int value = ase_byte(data);
    return (uint8_t)(has_six_bits ? value << 2 | value >> 4 : value);
}

/* Aseprite still writes this kind when every colour is opaque. Some versions write both kinds. */
bool ase_read_old_palette(AseReader *reader, Reader *data, bool has_six_bits) {
    if (reader->file->pixel_bytes != ASE_INDEXED || reader->has_new_palette) return true;
    Colour *colours = colours_to_change(reader);
    for (int runs = ase_word(data), first = 0; runs > 0 && !data->is_bad; runs--) {
        first += ase_byte(data);
        int count = ase_byte(data);
        for (int i = first; i < first + (count ? count : COLOURS); i++) {
            uint8_t red = read_channel(data, has_six_bits);
            uint8_t green = read_channel(data, has_six_bits);
            uint8_t blue = read_channel(data, has_six_bits);
            if (i < COLOURS) colours[i] = (Colour){red, green, blue, 255};
        }
    }
    return true;
}
