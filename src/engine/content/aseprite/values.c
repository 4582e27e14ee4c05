#include "content/aseprite/reader.h"

int ase_byte(Reader *data) { return (int)take_fixed(data, 1); }
int ase_word(Reader *data) { return (int)take_fixed(data, 2); }
int ase_short(Reader *data) { return (int16_t)take_fixed(data, 2); }
uint32_t ase_dword(Reader *data) { return (uint32_t)take_fixed(data, 4); }

Reader ase_take(Reader *data, uint64_t size) {
    const unsigned char *start = data->next;
    if (reader_require(data, size <= (uint64_t)(data->end - start))) data->next += size;
    return (Reader){start, data->next, data->is_bad};
}

const char *ase_string(Reader *data, Arena *arena) {
    Reader letters = ase_take(data, (uint64_t)ase_word(data));
    size_t length = (size_t)(letters.end - letters.next);
    char *text = arena_text_part(arena, (const char *)letters.next, length);
    for (size_t i = 0; i < length; i++)
        if ((unsigned char)text[i] < ' ') text[i] = ' ';
    return text;
}

bool ase_count_part(AseReader *reader) {
    return ++reader->parts <= MAX_ASEPRITE_PARTS ||
           fail(reader->problems, reader->location,
                "over the limit of %d cels, tags, slices and slice keys in all",
                MAX_ASEPRITE_PARTS);
}

bool ase_damaged(const AseReader *reader, const char *why) {
    return fail(reader->problems, reader->location, "frame %d is damaged: %s",
                reader->file->frames.count, why);
}
