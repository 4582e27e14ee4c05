/* Reads Aseprite's JSON export, in its hash or its array form, into a Sheet. */
#include <string.h>

#include "content/json.h"
#include "content/sprites/sheet_formats.h"
#include "content/sprites/slices.h"
#include "content/sprites/split_tags.h"
#include "core/text.h"

enum { MAX_PIXELS = 65536, MAX_MILLISECONDS = 3600000, DEFAULT_MILLISECONDS = 100 };

typedef struct SheetReader {
    Sheet *sheet;
    FileLocation location;
    Problems *problems;
    ShortText subject; /* the frame or tag being read */
    Arena scratch;
    LIST(const char *) frame_names;
} SheetReader;

/* A frame's name is often a file's, with bare backslashes or in another encoding. It is only
 * searched for tags and numbers, so what would not parse becomes underscores. */
static void make_name_parsable(char *name, size_t length) {
    json_t *if_utf8 = json_stringn(name, length);
    for (size_t i = 0; i < length; i++)
        if (name[i] == '\\' || name[i] == '"' || (!if_utf8 && (unsigned char)name[i] > '~'))
            name[i] = '_';
    json_decref(if_utf8);
}

/* Aseprite writes two things that a JSON parser cannot keep: control characters inside strings,
 * and frames with the same name, of which only the last would stay. This copy puts a number
 * and a colon before each frame's name, and blanks the control characters. */
static Bytes make_parsable(Arena *arena, Bytes bytes) {
    LIST(char) out = {0};
    int depth = 0;
    bool in_frames = false;
    for (const char *at = bytes.data, *end = at + bytes.size; at < end;) {
        const char *start = at++;
        if (*start == '"') {
            while (at < end && *at != '"') at += *at == '\\' && at + 1 < end ? 2 : 1;
            at += at < end;
        }
        bool is_key = *start == '"' && at[strspn(at, " \t\r\n")] == ':';
        depth += (*start == '{' || *start == '[') - (*start == '}' || *start == ']');
        if (is_key && depth == 1) in_frames = strncmp(start, "\"frames\"", 8) == 0;

        bool is_string = *start == '"', is_frame_name = is_key && depth == 2 && in_frames;
        if (is_frame_name) {
            ShortText prefix = text_format("\"%d:", out.count);
            LIST_APPEND(arena, &out, prefix.text, strlen(prefix.text));
            start++;
        }
        LIST_APPEND(arena, &out, start, (size_t)(at - start));
        if (is_frame_name)
            make_name_parsable(out.items + out.count - (at - start), (size_t)(at - start) - 1);
        for (int i = out.count - (int)(at - start); i < out.count && is_string; i++)
            if ((unsigned char)out.items[i] < ' ') out.items[i] = ' ';
    }
    *LIST_PUSH(arena, &out) = '\0';
    return (Bytes){out.items, (size_t)out.count - 1};
}

/* Some numbers, such as `repeat`, are written as strings. A fallback below `min` means that the
 * value is required. */
static int read_int(SheetReader *reader, json_t *object, const char *key, int fallback, int min,
                    int max) {
    json_t *value = json_object_get(object, key);
    if (!value && fallback >= min) return fallback;
    double number = json_number_value(value);
    bool is_number = json_is_number(value) ||
                     (json_is_string(value) && text_to_number(json_string_value(value), &number));
    if (is_number && number >= min && number <= max) return (int)number;
    fail(reader->problems, reader->location, "%s: '%s' must be a number from %d to %d",
         reader->subject.text, key, min, max);
    return min;
}

static PixelRect read_rect(SheetReader *reader, json_t *object, PixelRect fallback) {
    return (PixelRect){read_int(reader, object, "x", fallback.x, -MAX_PIXELS, MAX_PIXELS),
                       read_int(reader, object, "y", fallback.y, -MAX_PIXELS, MAX_PIXELS),
                       read_int(reader, object, "w", fallback.width, 0, MAX_PIXELS),
                       read_int(reader, object, "h", fallback.height, 0, MAX_PIXELS)};
}

static const char *text_of(json_t *object, const char *key, const char *fallback) {
    const char *text = json_string_value(json_object_get(object, key));
    return text && *text ? text : fallback;
}

/* `key` is the frame's key in a hash, or "" in an array. */
static void read_frame(SheetReader *reader, const char *key, json_t *object) {
    Sheet *sheet = reader->sheet;
    const char *colon = strchr(key, ':');
    *LIST_PUSH(&reader->scratch, &reader->frame_names) =
        colon ? colon + 1 : text_of(object, "filename", "");
    reader->subject = text_format("frame %d", sheet->frames.count);
    PixelRect source =
        read_rect(reader, json_object_get(object, "frame"), (PixelRect){0, 0, -1, -1});
    PixelRect whole = {0, 0, source.width, source.height};
    PixelRect trimmed = read_rect(reader, json_object_get(object, "spriteSourceSize"), whole);
    PixelRect canvas = read_rect(reader, json_object_get(object, "sourceSize"), whole);
    if (json_is_true(json_object_get(object, "rotated")))
        fail(reader->problems, reader->location, "%s is rotated; pack the sheet without rotation",
             reader->subject.text);

    /* Inner padding is part of `frame`, but not of the sprite. */
    int pad_x = greater_int(0, source.width - trimmed.width) / 2;
    int pad_y = greater_int(0, source.height - trimmed.height) / 2;
    int duration = read_int(reader, object, "duration", DEFAULT_MILLISECONDS, 0, MAX_MILLISECONDS);
    *LIST_PUSH(&sheet->arena, &sheet->frames) = (Frame){
        .source = {source.x + pad_x, source.y + pad_y, source.width - 2 * pad_x,
                   source.height - 2 * pad_y},
        .corner = {trimmed.x - canvas.width / 2.0, trimmed.y - canvas.height},
        .canvas = {canvas.width, canvas.height},
        .milliseconds = greater_int(1, duration),
    };
}

static bool read_frames(SheetReader *reader, json_t *frames) {
    size_t count = json_array_size(frames) + json_object_size(frames);
    if (count == 0)
        return fail(reader->problems, reader->location,
                    "expected Aseprite's JSON export, but found no frames");
    if (count > MAX_SHEET_FRAMES)
        return fail(reader->problems, reader->location, "over the limit of %d frames",
                    MAX_SHEET_FRAMES);
    const char *name;
    json_t *frame;
    json_object_foreach(frames, name, frame) read_frame(reader, name, frame);
    for (size_t i = 0; i < json_array_size(frames); i++)
        read_frame(reader, "", json_array_get(frames, i));
    return true;
}

static void read_tag(SheetReader *reader, json_t *tag) {
    static const char *const DIRECTIONS[] = {"forward", "reverse", "pingpong", "pingpong_reverse",
                                             NULL};
    Sheet *sheet = reader->sheet;
    Clip clip = {.name = arena_text(&sheet->arena, text_of(tag, "name", ""))};
    reader->subject = text_format("tag '%s'", clip.name);
    clip.from = read_int(reader, tag, "from", -1, 0, MAX_SHEET_FRAMES);
    clip.to = read_int(reader, tag, "to", -1, clip.from, MAX_SHEET_FRAMES);
    clip.repeat = read_int(reader, tag, "repeat", 0, 0, UINT16_MAX);

    const char *name = text_of(tag, "direction", "forward");
    int direction = text_index(name, DIRECTIONS);
    if (direction < 0)
        fail(reader->problems, reader->location,
             "%s: the direction '%s' is not forward, reverse, pingpong or pingpong_reverse",
             reader->subject.text, name);
    clip.reversed = direction % 2;
    clip.bounces = direction >= 2;
    *LIST_PUSH(&sheet->arena, &sheet->clips) = clip;
}

static SliceKey read_slice_key(SheetReader *reader, json_t *key) {
    json_t *pivot = json_object_get(key, "pivot");
    PixelRect point = read_rect(reader, pivot, (PixelRect){0});
    return (SliceKey){read_int(reader, key, "frame", 0, 0, MAX_SHEET_FRAMES),
                      read_rect(reader, json_object_get(key, "bounds"), (PixelRect){0}),
                      pivot != NULL, vec(point.x, point.y)};
}

/* Reads keys only for the slices that a sheet uses, so that no other can cause an error. */
static Slices read_slices(SheetReader *reader, json_t *array) {
    Slices slices = {0};
    for (size_t i = 0; i < json_array_size(array); i++) {
        json_t *object = json_array_get(array, i), *keys = json_object_get(object, "keys");
        Slice slice = {text_of(object, "name", ""), text_of(object, "data", "")};
        reader->subject = text_format("slice '%s'", slice.name);
        for (size_t k = 0; k < json_array_size(keys) && slice_has_meaning(&slice); k++)
            *LIST_PUSH(&reader->scratch, &slice.keys) =
                read_slice_key(reader, json_array_get(keys, k));
        *LIST_PUSH(&reader->scratch, &slices) = slice;
    }
    return slices;
}

/* The image path in the file is often from another machine. The picture is nearly always beside the
 * JSON file. */
static Path find_image(const char *path, const char *named) {
    Path by_stem = path_beside(path, text_format("%s.png", path_stem(path).text).text);
    if (!named) return by_stem;
    Path as_named = path_beside(path, named), beside = path_beside(path, path_name(named));
    if (!path_is_absolute(named) && os_is_file(as_named.text)) return as_named;
    if (os_is_file(beside.text)) return beside;
    if (os_is_file(by_stem.text)) return by_stem;
    return os_is_file(as_named.text) ? as_named : beside;
}

static void read_meta(SheetReader *reader, json_t *meta) {
    Sheet *sheet = reader->sheet;
    json_t *tags = json_object_get(meta, "frameTags"), *slices = json_object_get(meta, "slices");
    for (size_t i = 0; i < json_array_size(tags); i++) read_tag(reader, json_array_get(tags, i));
    const int *numbers = split_tags_resolve(sheet, reader->frame_names.items, &reader->scratch,
                                            reader->location, reader->problems);
    slices_apply(read_slices(reader, slices), sheet, numbers, reader->location, reader->problems);
    Path image = find_image(reader->location.file, text_of(meta, "image", NULL));
    sheet->image =
        (Image){.path = arena_text(&sheet->arena, image.text), .named_at = reader->location};
}

void sheet_read_json(Sheet *sheet, Bytes bytes, FileLocation location, Problems *problems) {
    if (bytes.size > MAX_SHEET_BYTES) {
        fail(problems, location, "over the limit of %d MB for a sheet", MAX_SHEET_BYTES >> 20);
        return;
    }
    Arena text = {0};
    json_t *root = json_parse(make_parsable(&text, bytes), location.file, problems);
    arena_free(&text);
    if (!root) return;

    SheetReader reader = {sheet, location, problems, {""}};
    if (read_frames(&reader, json_object_get(root, "frames")))
        read_meta(&reader, json_object_get(root, "meta"));
    json_decref(root);
    arena_free(&reader.scratch);
}
