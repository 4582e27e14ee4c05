#include "dungeon/layout/save.h"

#include <string.h>
#include <zlib.h>

#include "core/byte_codec.h"

static const char MAGIC[] = "WING";
enum {
    MAGIC_BYTES = 4,
    VERSION_BYTES = 2,
    CHECKSUM_BYTES = 4,
    VISITED = 1,
    CLEARED = 2,
    MIRRORED = 4
};
enum { MOST_CARRIED = UINT16_MAX };

static uint64_t checksum_of(const unsigned char *bytes, size_t size) {
    return crc32_z(0, bytes, size);
}

/* ---- Writing: every number is little-endian ---- */

static void put(Writer *writer, int size, int number) { put_fixed(writer, size, (uint64_t)number); }

static void put_room(Writer *writer, const WingRoom *room) {
    put(writer, 1, room->name.size.x);
    put(writer, 1, room->name.size.y);
    put(writer, 2, room->name.id);
    put(writer, 2, room->at.x);
    put(writer, 2, room->at.y);
    put_fixed(writer, 4, room->open);
    put(writer, 1,
        room->is_visited * VISITED | room->is_cleared * CLEARED | room->is_mirrored * MIRRORED);
    put(writer, 1, room->variant);
    put(writer, 2, room->gone.count);
    for (int i = 0; i < room->gone.count; i++) put(writer, 2, room->gone.items[i]);
}

static void put_string(Writer *writer, const char *text) {
    put(writer, 2, (int)strlen(text));
    for (; *text; text++) put(writer, 1, (unsigned char)*text);
}

static void put_run(Writer *writer, const WingRun *run) {
    put_fixed(writer, 8, (uint64_t)run->saved_at);
    put(writer, 4, run->milliseconds);
    put(writer, 2, lesser_int(run->deaths, UINT16_MAX));
    put(writer, 1, run->is_untimed);
    const LastingEntry *entries = run->carried.entries.items;
    int count = 0;
    for (int i = 0; i < run->carried.entries.count; i++) count += entries[i].value != NULL;
    put(writer, 2, count);
    for (int i = 0; i < run->carried.entries.count; i++) {
        if (!entries[i].value) continue;
        put_string(writer, entries[i].name);
        put_string(writer, entries[i].value);
    }
}

/* Returns a size that is enough for the encoded wing. */
static int encoded_size_limit(const Wing *wing) {
    enum { FIXED_BYTES = 48, ROOM_BYTES = 16, HALLWAY_BYTES = 4, OBJECT_ID_BYTES = 2 };
    int size = FIXED_BYTES + wing->hallways.count * HALLWAY_BYTES +
               wing->run.carried.entries.count * 2 * (2 + (int)sizeof(ShortText));
    for (int i = 0; i < wing->rooms.count; i++)
        size += ROOM_BYTES + wing->rooms.items[i].gone.count * OBJECT_ID_BYTES;
    return size;
}

Bytes save_encode(const Wing *wing, Arena *arena) {
    int capacity = encoded_size_limit(wing);
    Writer writer = {ARENA_NEW(arena, unsigned char, capacity), capacity};
    for (int i = 0; i < MAGIC_BYTES; i++) put(&writer, 1, MAGIC[i]);
    put(&writer, VERSION_BYTES, SAVE_VERSION);
    put(&writer, 1, (int)wing->side);
    put_fixed(&writer, 8, wing->seed);
    put(&writer, 2, lesser_int(wing->wins, UINT16_MAX));
    put(&writer, 2, wing->rooms.count);
    for (int i = 0; i < wing->rooms.count; i++) put_room(&writer, &wing->rooms.items[i]);
    for (int i = 0; i < wing->hallways.count; i++) {
        put(&writer, 2, wing->hallways.items[i].from);
        put(&writer, 1, wing->hallways.items[i].door);
        put(&writer, 1, wing->hallways.items[i].length);
    }
    put(&writer, 1, wing->wings_won);
    put_run(&writer, &wing->run);
    put_fixed(&writer, CHECKSUM_BYTES, checksum_of(writer.bytes, (size_t)writer.size));
    return (Bytes){(char *)writer.bytes, (size_t)writer.size};
}

/* ---- Reading ---- */

/* Remembers the first impossible value that was read. From then on `take` returns the least value
 * that is allowed, so the caller needs to check for an error only once, at the end. */
typedef struct WingDecoder {
    Reader bytes;
    const char *bad_value; /* its name, for the error message; NULL if there was none */
} WingDecoder;

static void require(WingDecoder *decoder, bool is_possible, const char *what) {
    if (!is_possible && !decoder->bad_value) decoder->bad_value = what;
}

static uint64_t take_unsigned(WingDecoder *decoder, int size) {
    uint64_t bits = take_fixed(&decoder->bytes, size);
    require(decoder, !decoder->bytes.is_bad, "length");
    return bits;
}

/* Reads a number from `least` to `most`. It is signed if `least` is negative. */
static int take(WingDecoder *decoder, int size, int least, int most, const char *what) {
    int number = (int)take_unsigned(decoder, size), range = 1 << 8 * size;
    if (least < 0 && number >= range / 2) number -= range;
    require(decoder, number >= least && number <= most, what);
    return decoder->bad_value ? least : number;
}

static void take_room(WingDecoder *decoder, Wing *wing, int version) {
    WingRoom *room = LIST_PUSH(&wing->arena, &wing->rooms);
    room->name.size.x = take(decoder, 1, 1, MAX_ROOM_BLOCKS, "size class");
    room->name.size.y = take(decoder, 1, 1, MAX_ROOM_BLOCKS, "size class");
    room->name.id = take(decoder, 2, 1, MAX_ROOM_ID, "room id");
    room->at.x = take(decoder, 2, -MAX_WING_REACH, MAX_WING_REACH, "position");
    room->at.y = take(decoder, 2, -MAX_WING_REACH, MAX_WING_REACH, "position");
    room->open = (DoorSet)take_unsigned(decoder, 4);
    int status = take(decoder, 1, 0, VISITED | CLEARED | (version >= 2) * MIRRORED, "status");
    room->is_visited = status & VISITED;
    room->is_cleared = status & CLEARED;
    room->is_mirrored = status & MIRRORED;
    if (version >= 2) room->variant = take(decoder, 1, 0, MAX_VARIANTS, "variant");
    for (int left = take(decoder, 2, 0, LAST_OBJECT_ID, "count"); left > 0 && !decoder->bad_value;
         left--)
        *LIST_PUSH(&wing->arena, &room->gone) = take(decoder, 2, 1, LAST_OBJECT_ID, "object id");
}

static ShortText take_string(WingDecoder *decoder) {
    ShortText text = {""};
    int length = take(decoder, 2, 0, sizeof text.text - 1, "text");
    for (int i = 0; i < length; i++) text.text[i] = (char)take(decoder, 1, ' ', UINT8_MAX, "text");
    return text;
}

static void take_run(WingDecoder *decoder, WingRun *run) {
    uint64_t saved_at = take_unsigned(decoder, 8), milliseconds = take_unsigned(decoder, 4);
    require(decoder, saved_at < INT64_MAX / 2 && milliseconds <= INT32_MAX, "time");
    run->saved_at = (int64_t)(saved_at % (INT64_MAX / 2));
    run->milliseconds = (int)(milliseconds & INT32_MAX);
    run->deaths = take(decoder, 2, 0, UINT16_MAX, "count");
    run->is_untimed = take(decoder, 1, 0, 1, "status");
    for (int left = take(decoder, 2, 0, MOST_CARRIED, "count"); left > 0 && !decoder->bad_value;
         left--) {
        ShortText name = take_string(decoder), value = take_string(decoder);
        require(decoder, *name.text, "text");
        lasting_set(&run->carried, name.text, value.text);
    }
}

static void take_wing(WingDecoder *decoder, Wing *wing, int version) {
    wing->side = (Side)take(decoder, 1, 0, SIDE_COUNT - 1, "side");
    wing->seed = take_unsigned(decoder, 8);
    wing->wins = take(decoder, 2, 0, UINT16_MAX, "count");
    int count = take(decoder, 2, 2, MAX_WING_ROOMS + 2, "number of rooms");
    for (int i = 0; i < count && !decoder->bad_value; i++) take_room(decoder, wing, version);
    for (int i = 0; i < count - 1 && !decoder->bad_value; i++) {
        Hallway *hallway = LIST_PUSH(&wing->arena, &wing->hallways);
        hallway->from = take(decoder, 2, 0, i, "hallway");
        hallway->door = take(decoder, 1, 0, DOOR_COUNT - 1, "door");
        hallway->length = take(decoder, 1, 1, MAX_HALLWAY_BLOCKS, "hallway");
    }
    wing->run.is_untimed = version == 1; /* it has been played for a time that is not known */
    if (version >= 2) wing->wings_won = take(decoder, 1, 0, SIDE_COUNT - 1, "count");
    if (version >= 2) take_run(decoder, &wing->run);
    require(decoder, reader_is_done(&decoder->bytes), "length");
}

/* The checksum is checked before the version is read, so every version must end with it. */
bool save_decode(Wing *wing, Bytes bytes, FileLocation location, Problems *problems) {
    *wing = (Wing){0};
    if (bytes.size < MAGIC_BYTES + VERSION_BYTES + CHECKSUM_BYTES)
        return fail(problems, location, "the saved wing is cut short: it has %zu bytes",
                    bytes.size);
    if (memcmp(bytes.data, MAGIC, MAGIC_BYTES) != 0)
        return fail(problems, location, "this is no saved wing, or its start is damaged");
    size_t size = bytes.size - CHECKSUM_BYTES;
    const unsigned char *start = (const unsigned char *)bytes.data, *end = start + size;
    WingDecoder decoder = {{start + MAGIC_BYTES, end}};
    if (take_fixed(&(Reader){end, end + CHECKSUM_BYTES}, CHECKSUM_BYTES) !=
        checksum_of(start, size))
        return fail(problems, location,
                    "the saved wing is damaged or cut short: its checksum is wrong");
    int version = (int)take_unsigned(&decoder, VERSION_BYTES);
    if (version < 1 || version > SAVE_VERSION)
        return fail(problems, location,
                    "this is wing version %d, and this build reads up to version %d", version,
                    SAVE_VERSION);
    take_wing(&decoder, wing, version);
    return !decoder.bad_value ||
           fail(problems, location, "the saved wing has an impossible %s", decoder.bad_value);
}

bool save_read(Wing *wing, const char *path, Problems *problems) {
    *wing = (Wing){0};
    Arena arena = {0};
    Bytes bytes = os_read(&arena, path, NO_LOCATION, problems);
    bool is_read = bytes.data && save_decode(wing, bytes, location_in(path, 0), problems);
    arena_free(&arena);
    return is_read;
}
