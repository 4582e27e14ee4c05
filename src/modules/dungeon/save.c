#include "dungeon/save.h"

#include <string.h>
#include <zlib.h>

static const char MAGIC[] = "WING";
enum { MAGIC_BYTES = 4, VERSION_BYTES = 2, CHECKSUM_BYTES = 4, VISITED = 1, CLEARED = 2 };
enum { DAMAGE_BYTES = 3, MOST_DAMAGE = (1 << 8 * DAMAGE_BYTES) - 1 };

static uint64_t checksum_of(const char *bytes, size_t size) {
    return crc32_z(0, (const Bytef *)bytes, size);
}

/* ---- Writing: every number is little-endian ---- */

typedef struct Writer {
    Arena *arena;
    LIST(char) bytes;
} Writer;

static void put_bits(Writer *writer, int size, uint64_t bits) {
    for (int i = 0; i < size; i++)
        *LIST_PUSH(writer->arena, &writer->bytes) = (char)(bits >> 8 * i & 0xff);
}

static void put(Writer *writer, int size, int number) { put_bits(writer, size, (uint64_t)number); }

static void put_room(Writer *writer, const WingRoom *room) {
    put(writer, 1, room->name.size.x);
    put(writer, 1, room->name.size.y);
    put(writer, 2, room->name.id);
    put(writer, 2, room->at.x);
    put(writer, 2, room->at.y);
    put_bits(writer, 4, room->open);
    put(writer, 1, room->is_visited * VISITED | room->is_cleared * CLEARED);
    put(writer, 2, room->gone.count);
    for (int i = 0; i < room->gone.count; i++) put(writer, 2, room->gone.items[i]);
}

Bytes save_encode(const Wing *wing, Arena *arena) {
    Writer writer = {arena};
    LIST_APPEND(arena, &writer.bytes, MAGIC, MAGIC_BYTES);
    put(&writer, VERSION_BYTES, wing_has_damage(wing) ? 2 : 1);
    put(&writer, 1, (int)wing->side);
    put_bits(&writer, 8, wing->seed);
    put(&writer, 2, lesser_int(wing->wins, UINT16_MAX));
    put(&writer, 2, wing->rooms.count);
    for (int i = 0; i < wing->rooms.count; i++) put_room(&writer, &wing->rooms.items[i]);
    for (int i = 0; i < wing->hallways.count; i++) {
        put(&writer, 2, wing->hallways.items[i].from);
        put(&writer, 1, wing->hallways.items[i].door);
        put(&writer, 1, wing->hallways.items[i].length);
    }
    for (int slot = 0; slot < MAX_PLAYERS && wing_has_damage(wing); slot++)
        put(&writer, DAMAGE_BYTES, wing->damage[slot]);
    put_bits(&writer, CHECKSUM_BYTES, checksum_of(writer.bytes.items, (size_t)writer.bytes.count));
    return (Bytes){writer.bytes.items, (size_t)writer.bytes.count};
}

/* ---- Reading ---- */

/* After a flaw it gives the least value that is allowed, so its callers need not check each. */
typedef struct Reader {
    const char *next, *end;
    const char *flaw; /* the first thing that was impossible, or NULL */
} Reader;

static void require(Reader *reader, bool is_possible, const char *what) {
    if (!is_possible && !reader->flaw) reader->flaw = what;
}

static uint64_t take_bits(Reader *reader, int size) {
    require(reader, reader->end - reader->next >= size, "length");
    uint64_t bits = 0;
    for (int i = 0; i < size && !reader->flaw; i++)
        bits |= (uint64_t)(unsigned char)*reader->next++ << 8 * i;
    return bits;
}

static int take(Reader *reader, int size, int least, int most, const char *what) {
    int number = (int)take_bits(reader, size), range = 1 << 8 * size;
    if (least < 0 && number >= range / 2) number -= range;
    require(reader, number >= least && number <= most, what);
    return reader->flaw ? least : number;
}

static void take_room(Reader *reader, Wing *wing) {
    WingRoom *room = LIST_PUSH(&wing->arena, &wing->rooms);
    room->name.size.x = take(reader, 1, 1, MAX_ROOM_BLOCKS, "size class");
    room->name.size.y = take(reader, 1, 1, MAX_ROOM_BLOCKS, "size class");
    room->name.id = take(reader, 2, 1, MAX_ROOM_ID, "room id");
    room->at.x = take(reader, 2, -MAX_WING_REACH, MAX_WING_REACH, "position");
    room->at.y = take(reader, 2, -MAX_WING_REACH, MAX_WING_REACH, "position");
    room->open = (Doors)take_bits(reader, 4);
    int status = take(reader, 1, 0, VISITED | CLEARED, "status");
    room->is_visited = status & VISITED;
    room->is_cleared = status & CLEARED;
    for (int left = take(reader, 2, 0, MAX_ROOM_OBJECT_ID, "count"); left > 0 && !reader->flaw;
         left--)
        *LIST_PUSH(&wing->arena, &room->gone) = take(reader, 2, 1, MAX_ROOM_OBJECT_ID, "object id");
}

static void take_wing(Reader *reader, Wing *wing, int version) {
    wing->side = (Side)take(reader, 1, 0, SIDE_COUNT - 1, "side");
    wing->seed = take_bits(reader, 8);
    wing->wins = take(reader, 2, 0, UINT16_MAX, "count");
    int count = take(reader, 2, 2, MAX_WING_ROOMS + 2, "number of rooms");
    for (int i = 0; i < count && !reader->flaw; i++) take_room(reader, wing);
    for (int i = 0; i < count - 1 && !reader->flaw; i++) {
        Hallway *hallway = LIST_PUSH(&wing->arena, &wing->hallways);
        hallway->from = take(reader, 2, 0, i, "hallway");
        hallway->door = take(reader, 1, 0, DOOR_COUNT - 1, "door");
        hallway->length = take(reader, 1, 1, MAX_HALLWAY_BLOCKS, "hallway");
    }
    for (int slot = 0; slot < MAX_PLAYERS && version >= 2; slot++)
        wing->damage[slot] = take(reader, DAMAGE_BYTES, 0, MOST_DAMAGE, "damage");
    require(reader, reader->next == reader->end, "length");
}

/* The checksum is tried before the version, so every version must end with it. */
bool save_decode(Wing *wing, Bytes bytes, FileLocation location, Problems *problems) {
    *wing = (Wing){0};
    if (bytes.size < MAGIC_BYTES + VERSION_BYTES + CHECKSUM_BYTES)
        return fail(problems, location, "the saved wing is cut short: it has %zu bytes",
                    bytes.size);
    if (memcmp(bytes.data, MAGIC, MAGIC_BYTES) != 0)
        return fail(problems, location, "this is no saved wing, or its start is damaged");
    size_t size = bytes.size - CHECKSUM_BYTES;
    Reader reader = {bytes.data + MAGIC_BYTES, bytes.data + size};
    if (take_bits(&(Reader){reader.end, reader.end + CHECKSUM_BYTES}, CHECKSUM_BYTES) !=
        checksum_of(bytes.data, size))
        return fail(problems, location,
                    "the saved wing is damaged or cut short: its checksum is wrong");
    int version = (int)take_bits(&reader, VERSION_BYTES);
    if (version < 1 || version > SAVE_VERSION)
        return fail(problems, location,
                    "this is wing version %d, and this build reads up to version %d", version,
                    SAVE_VERSION);
    take_wing(&reader, wing, version);
    return !reader.flaw ||
           fail(problems, location, "the saved wing has an impossible %s", reader.flaw);
}

bool save_read(Wing *wing, const char *path, Problems *problems) {
    *wing = (Wing){0};
    Arena arena = {0};
    Bytes bytes = os_read(&arena, path, NO_LOCATION, problems);
    bool is_read = bytes.data && save_decode(wing, bytes, location_in(path, 0), problems);
    arena_free(&arena);
    return is_read;
}
