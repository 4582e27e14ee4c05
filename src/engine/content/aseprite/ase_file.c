/* Reads the header, and walks the frames and their chunks. Messages number frames from 1, as
 * Aseprite's timeline does. */
#include "content/aseprite/reader.h"
#include "core/text.h"

enum { HEADER_BYTES = 128, FILE_MAGIC = 0xa5e0, FRAME_MAGIC = 0xf1fa };
enum { HAS_LAYER_OPACITY = 1, COMPOSES_GROUPS = 2 }; /* the header's flags */

enum {
    CHUNK_OLD_PALETTE = 0x0004,
    CHUNK_SIX_BIT_PALETTE = 0x000b,
    CHUNK_SIX_BIT_PALETTE_AS_SPECIFIED = 0x0011, /* Aseprite itself takes this 11 to be decimal */
    CHUNK_LAYER = 0x2004,
    CHUNK_CEL = 0x2005,
    CHUNK_TAGS = 0x2018,
    CHUNK_PALETTE = 0x2019,
    CHUNK_USER_DATA = 0x2020,
    CHUNK_SLICE = 0x2022,
    CHUNK_TILESET = 0x2023,
};

bool ase_is_named(const char *path) {
    return text_ends_with(path, ".aseprite") || text_ends_with(path, ".ase");
}

/* A frame and a chunk each begin with their size, which counts its own four bytes. Returns the
 * rest. */
static Reader take_sized(Reader *data) { return ase_take(data, (uint64_t)ase_dword(data) - 4); }

static bool read_chunk(AseReader *reader, int type, Reader *data) {
    switch (type) {
    case CHUNK_OLD_PALETTE: return ase_read_old_palette(reader, data, false);
    case CHUNK_SIX_BIT_PALETTE:
    case CHUNK_SIX_BIT_PALETTE_AS_SPECIFIED: return ase_read_old_palette(reader, data, true);
    case CHUNK_LAYER: return ase_read_layer(reader, data);
    case CHUNK_CEL: return ase_read_cel(reader, data);
    case CHUNK_TAGS: return ase_read_tags(reader, data);
    case CHUNK_PALETTE: return ase_read_palette(reader, data);
    case CHUNK_USER_DATA: return ase_read_user_data(reader, data);
    case CHUNK_SLICE: return ase_read_slice(reader, data);
    case CHUNK_TILESET: return ase_read_tileset(reader, data);
    default: return true; /* such as a colour profile, which changes no pixel of an export */
    }
}

static bool read_chunks(AseReader *reader, Reader *data, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        Reader chunk = take_sized(data);
        int type = ase_word(&chunk);
        if (chunk.is_bad) return ase_damaged(reader, "a chunk does not fit in it");
        if (!read_chunk(reader, type, &chunk)) return false;
        if (chunk.is_bad)
            return ase_damaged(reader,
                               text_format("a chunk of type 0x%04x is cut short", type).text);
        reader->is_after_slice = type == CHUNK_SLICE;
    }
    return true;
}

static bool read_frame(AseReader *reader, Reader *rest, int usual_milliseconds) {
    AseFile *file = reader->file;
    const AsePalette *palette = reader->frame ? reader->frame->palette : NULL;
    reader->frame = LIST_PUSH(reader->arena, &file->frames);
    reader->frame->palette = palette;
    reader->own_palette = NULL;

    Reader data = take_sized(rest);
    if (data.is_bad)
        return fail(reader->problems, reader->location, "the file is cut short, in frame %d",
                    file->frames.count);
    int magic = ase_word(&data), old_count = ase_word(&data), milliseconds = ase_word(&data);
    ase_take(&data, 2);
    uint32_t count = ase_dword(&data);
    if (data.is_bad || magic != FRAME_MAGIC) return ase_damaged(reader, "it has no frame header");
    reader->frame->milliseconds = greater_int(1, milliseconds ? milliseconds : usual_milliseconds);

    if (!read_chunks(reader, &data, count ? count : (uint32_t)old_count)) return false;
    if (file->pixel_bytes == ASE_INDEXED && !reader->frame->palette)
        return ase_damaged(reader, "its colours are indexed, but it has no palette");
    return ase_sort_cels(reader);
}

static bool check_header(const AseReader *reader, int frames, int bits) {
    Problems *problems = reader->problems;
    int width = reader->file->width, height = reader->file->height;
    if (bits != 8 && bits != 16 && bits != 32)
        return fail(problems, reader->location, "it has %d bits to a pixel, not 8, 16 or 32", bits);
    if (frames == 0 || width == 0 || height == 0)
        return fail(problems, reader->location, "it is empty, with %d frames of %d x %d", frames,
                    width, height);
    if (frames > MAX_SHEET_FRAMES)
        return fail(problems, reader->location, "over the limit of %d frames", MAX_SHEET_FRAMES);
    if (greater_int(width, height) > MAX_IMAGE_SIDE || width * height > MAX_IMAGE_PIXELS)
        return fail(problems, reader->location,
                    "at %d x %d it is over the limit of %d pixels, or of %d to a side", width,
                    height, MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE);
    return true;
}

bool ase_parse(AseFile *file, Bytes bytes, const char *path, Arena *arena, Problems *problems) {
    AseReader reader = {file, .arena = arena, location_in(path, 0), problems};
    if (bytes.size > MAX_ASEPRITE_BYTES)
        return fail(problems, reader.location, "over the limit of %d MB for an Aseprite file",
                    MAX_ASEPRITE_BYTES >> 20);
    const unsigned char *start = (const unsigned char *)bytes.data;
    Reader rest = {start, start + bytes.size}, header = rest;
    ase_take(&header, 4); /* the file's size, which Aseprite does not rely on either */
    if (ase_word(&header) != FILE_MAGIC && !header.is_bad)
        return fail(problems, reader.location, "this is not a file that Aseprite saved");
    if (ase_take(&rest, HEADER_BYTES).is_bad)
        return fail(problems, reader.location, "the file is cut short, in its header");

    int frames = ase_word(&header), width = ase_word(&header), height = ase_word(&header);
    int bits = ase_word(&header);
    uint32_t flags = ase_dword(&header);
    int usual_milliseconds = ase_word(&header);
    ase_take(&header, 8);
    *file = (AseFile){width, height, bits / 8, ase_byte(&header), flags & COMPOSES_GROUPS};
    reader.has_layer_opacity = flags & HAS_LAYER_OPACITY;

    bool is_fine = check_header(&reader, frames, bits);
    for (int i = 0; i < frames && is_fine; i++)
        is_fine = read_frame(&reader, &rest, usual_milliseconds);
    return is_fine;
}
