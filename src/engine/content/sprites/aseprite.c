/* Reads Aseprite's JSON export, in its hash or its array form, into a Sheet. */
#include <string.h>

#include "content/json.h"
#include "content/sprites/sheet.h"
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

static Vec2 read_feet_key(SheetReader *reader, json_t *key) {
    PixelRect bounds = read_rect(reader, json_object_get(key, "bounds"), (PixelRect){0});
    PixelRect pivot = read_rect(reader, json_object_get(key, "pivot"), (PixelRect){0});
    return json_object_get(key, "pivot")
               ? vec(bounds.x + pivot.x, bounds.y + pivot.y)
               : vec(bounds.x + bounds.width / 2.0, bounds.y + bounds.height);
}

/* The key of a slice that holds in each frame of the sheet. A key holds from its frame until the
 * next key's. Keys count frames as the sprite does, and `numbers` gives that number for each frame
 * of the sheet. */
static json_t **keys_by_frame(SheetReader *reader, json_t *keys, const int *numbers) {
    int count = 0, frames = reader->sheet->frames.count;
    for (int i = 0; i < frames; i++) count = greater_int(count, numbers[i] + 1);
    json_t **by_number = ARENA_NEW(&reader->scratch, json_t *, count);
    size_t next = 0;
    for (int i = 0; i < count; i++) {
        json_t *key = json_array_get(keys, next);
        bool begins =
            i == 0 || (key && read_int(reader, key, "frame", 0, 0, MAX_SHEET_FRAMES) <= i);
        by_number[i] = begins ? key : by_number[i - 1];
        next += begins;
    }
    json_t **by_frame = ARENA_NEW(&reader->scratch, json_t *, frames);
    for (int i = 0; i < frames; i++) by_frame[i] = by_number[numbers[i]];
    return by_frame;
}

/* The first slice with this name, or NULL if there is none or it has no keys. */
static json_t *find_slice(SheetReader *reader, json_t *slices, const char *name) {
    reader->subject = text_format("slice '%s'", name);
    for (size_t i = 0; i < json_array_size(slices); i++) {
        json_t *slice = json_array_get(slices, i);
        if (text_is(text_of(slice, "name", ""), name))
            return json_array_size(json_object_get(slice, "keys")) ? slice : NULL;
    }
    return NULL;
}

/* Adds the colours that a slice's user data lists, with spaces between them. */
static void read_slice_colours(SheetReader *reader, json_t *slice, Colours *colours) {
    char *rest = arena_text(&reader->scratch, text_of(slice, "data", ""));
    for (const char *word; (word = text_next_word(&rest)) && *word;)
        if (!colour_from_text(word, LIST_PUSH(&reader->sheet->arena, colours)))
            fail(reader->problems, reader->location,
                 "%s: its user data must be colours such as #ffc94f, not '%s'",
                 reader->subject.text, word);
}

static Box read_slice_box(SheetReader *reader, json_t *key, const Frame *frame) {
    PixelRect bounds = read_rect(reader, json_object_get(key, "bounds"), (PixelRect){0});
    Vec2 corner = vec(bounds.x - frame->canvas.x / 2, bounds.y - frame->canvas.y);
    return (Box){corner, vec_add(corner, vec(bounds.width, bounds.height))};
}

/* Reads the slices "ribbon" and "light". One whose user data lists no colours is an ordinary slice
 * that happens to have the name. */
static void read_ribbon_and_light(SheetReader *reader, json_t *slices, const int *numbers) {
    Sheet *sheet = reader->sheet;
    Colours light = {0};
    for (int is_light = 0; is_light < 2; is_light++) {
        json_t *slice = find_slice(reader, slices, is_light ? "light" : "ribbon");
        if (*text_of(slice, "data", "") != '#') continue;
        read_slice_colours(reader, slice, is_light ? &light : &sheet->dyed);
        json_t **keys = keys_by_frame(reader, json_object_get(slice, "keys"), numbers);
        for (int i = 0; i < sheet->frames.count; i++) {
            Frame *frame = &sheet->frames.items[i];
            *(is_light ? &frame->light : &frame->ribbon) = read_slice_box(reader, keys[i], frame);
        }
    }
    if (light.count) sheet->light = light.items[0];
}

/* A slice named "feet" moves the anchor to its pivot, or else to its bottom centre. */
static void read_feet(SheetReader *reader, json_t *slices, const int *numbers) {
    Sheet *sheet = reader->sheet;
    json_t *slice = find_slice(reader, slices, "feet");
    if (!slice) return;
    json_t **keys = keys_by_frame(reader, json_object_get(slice, "keys"), numbers);
    for (int i = 0; i < sheet->frames.count; i++) {
        Frame *frame = &sheet->frames.items[i];
        Vec2 by =
            vec_sub(vec(frame->canvas.x / 2, frame->canvas.y), read_feet_key(reader, keys[i]));
        frame->corner = vec_add(frame->corner, by);
        frame->ribbon = box_shift(frame->ribbon, by);
        frame->light = box_shift(frame->light, by);
    }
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
    if (sheet->clips.count == 0)
        *LIST_PUSH(&sheet->arena, &sheet->clips) =
            (Clip){.name = "", .to = sheet->frames.count - 1};
    read_ribbon_and_light(reader, slices, numbers);
    read_feet(reader, slices, numbers);
    Path image = find_image(reader->location.file, text_of(meta, "image", NULL));
    sheet->image =
        (Image){.path = arena_text(&sheet->arena, image.text), .named_at = reader->location};
}

Sheet *sheet_parse(Bytes bytes, const char *path, Problems *problems) {
    int errors = problems->errors;
    if (bytes.size > MAX_SHEET_BYTES) {
        fail(problems, location_in(path, 0), "over the limit of %d MB for a sheet",
             MAX_SHEET_BYTES >> 20);
        return NULL;
    }
    Arena scratch = {0}, arena = {0};
    json_t *root = json_parse(make_parsable(&scratch, bytes), path, problems);
    arena_free(&scratch);
    if (!root) return NULL;

    Sheet *sheet = ARENA_NEW(&arena, Sheet, 1);
    sheet->arena = arena;
    SheetReader reader = {sheet, location_in(arena_text(&sheet->arena, path), 0), problems, {""}};
    if (read_frames(&reader, json_object_get(root, "frames")))
        read_meta(&reader, json_object_get(root, "meta"));
    json_decref(root);
    arena_free(&reader.scratch);
    if (problems->errors == errors) return sheet;
    sheet_free(sheet);
    return NULL;
}

Sheet *sheet_load(const char *path, FileLocation named_at, Problems *problems) {
    Arena file = {0};
    Bytes bytes = os_read(&file, path, named_at, problems);
    Sheet *sheet = bytes.data ? sheet_parse(bytes, path, problems) : NULL;
    arena_free(&file);
    return sheet;
}
