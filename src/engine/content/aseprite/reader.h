/* What the parts of the .aseprite reader share.
 *
 * A file is a header and then frames, and a frame is a list of chunks. Each read_ function is given
 * the data of one chunk, and returns false once it has reported an error. It need not look for the
 * end of the data: its caller reports a Reader that has run out. */
#pragma once

#include "content/aseprite/ase_file.h"
#include "core/byte_codec.h"

typedef struct AseReader {
    AseFile *file;
    AseFrame *frame; /* the one being read, which is the file's last so far */
    Arena *arena;
    FileLocation location;
    Problems *problems;
    int parts; /* towards MAX_ASEPRITE_PARTS */
    bool has_layer_opacity, has_new_palette;
    int top_layers; /* those in no group */
    LIST(AseTileset *) tilesets;
    AsePalette *own_palette; /* of this frame, once a chunk has changed the one before it */
    bool is_after_slice;     /* whether user data would now belong to the last slice */
} AseReader;

/* ---- values.c: the format's types, which are little-endian ---- */

int ase_byte(Reader *data);
int ase_word(Reader *data);
int ase_short(Reader *data); /* a signed word */
uint32_t ase_dword(Reader *data);

/* Passes over `size` bytes, and returns a Reader of just those. */
Reader ase_take(Reader *data, uint64_t size);

/* Reads a string into the arena. Control characters become spaces. */
const char *ase_string(Reader *data, Arena *arena);

/* Counts one more cel, tag, slice or key of a slice, and reports if that is too many. */
bool ase_count_part(AseReader *reader);

/* Reports that the frame being read makes no sense, and why. Returns false. */
bool ase_damaged(const AseReader *reader, const char *why);

/* ---- layers.c ---- */

bool ase_read_layer(AseReader *reader, Reader *data);
bool ase_read_tileset(AseReader *reader, Reader *data);

/* ---- cels.c ---- */

bool ase_read_cel(AseReader *reader, Reader *data);

/* Puts the frame's cels in the order of their layers, once all have been read. */
bool ase_sort_cels(AseReader *reader);

/* ---- palettes.c ---- */

bool ase_read_palette(AseReader *reader, Reader *data);
bool ase_read_old_palette(AseReader *reader, Reader *data, bool has_six_bits);

/* ---- annotations.c ---- */

bool ase_read_tags(AseReader *reader, Reader *data);
bool ase_read_slice(AseReader *reader, Reader *data);
bool ase_read_user_data(AseReader *reader, Reader *data);
