/* Reads what a sprite has besides pixels: tags, slices, and the user data of slices. */
#include "content/aseprite/reader.h"

enum { FORWARD, REVERSE, PING_PONG, PING_PONG_REVERSE };
enum { SLICE_HAS_CENTRE = 1, SLICE_HAS_PIVOT = 2, USER_DATA_HAS_TEXT = 1 };

bool ase_read_tags(AseReader *reader, Reader *data) {
    int count = ase_word(data);
    ase_take(data, 8);
    for (int i = 0; i < count && !data->is_bad; i++) {
        if (!ase_count_part(reader)) return false;
        Clip *tag = LIST_PUSH(reader->arena, &reader->file->tags);
        tag->from = ase_word(data);
        tag->to = ase_word(data);
        int direction = ase_byte(data);
        tag->reversed = direction == REVERSE || direction == PING_PONG_REVERSE;
        tag->bounces = direction == PING_PONG || direction == PING_PONG_REVERSE;
        tag->repeat = ase_word(data);
        ase_take(data, 10);
        tag->name = ase_string(data, reader->arena);
    }
    return true;
}

/* A signed 32-bit number, kept small enough that sums of a few fit in an int. */
static int read_long(Reader *data) {
    return (int)clamp((int32_t)ase_dword(data), -MAX_COORDINATE, MAX_COORDINATE);
}

static SliceKey read_key(Reader *data, uint32_t flags) {
    SliceKey key = {.frame = read_long(data), .has_pivot = flags & SLICE_HAS_PIVOT};
    key.bounds.x = read_long(data);
    key.bounds.y = read_long(data);
    key.bounds.width = greater_int(0, read_long(data));
    key.bounds.height = greater_int(0, read_long(data));
    if (flags & SLICE_HAS_CENTRE) ase_take(data, 16); /* of a nine-patch, which nothing draws */
    if (key.has_pivot) {
        key.pivot.x = read_long(data);
        key.pivot.y = read_long(data);
    }
    return key;
}

bool ase_read_slice(AseReader *reader, Reader *data) {
    if (!ase_count_part(reader)) return false;
    uint32_t count = ase_dword(data), flags = ase_dword(data);
    ase_take(data, 4);
    Slice *slice = LIST_PUSH(reader->arena, &reader->file->slices);
    *slice = (Slice){ase_string(data, reader->arena), ""};
    for (uint32_t i = 0; i < count && !data->is_bad; i++) {
        if (!ase_count_part(reader)) return false;
        *LIST_PUSH(reader->arena, &slice->keys) = read_key(data, flags);
    }
    return true;
}

/* User data belongs to the chunk before it. */
bool ase_read_user_data(AseReader *reader, Reader *data) {
    Slices *slices = &reader->file->slices;
    if (reader->is_after_slice && (ase_dword(data) & USER_DATA_HAS_TEXT))
        slices->items[slices->count - 1].user_data = ase_string(data, reader->arena);
    return true;
}
