#include "dungeon/rooms/room.h"

#include "content/placing.h"

#define ID_PROPERTY "room_id"
#define ROLE_PROPERTY "room_role"
#define MIRROR_PROPERTY "room_mirrors"
#define USES_PROPERTY "room_most_uses"

const char *const SIDE_NAMES[] = {"north", "east", "south", "west", NULL};
const char *const ROLE_NAMES[] = {"ordinary", "start", "boss",  "treasure", "shop",
                                  "rest",     "fight", "trial", "puzzle",   NULL};

bool map_is_room(const Level *map) {
    for (int i = 0; i < map->objects.count; i++)
        if (text_is(map->objects.items[i]->class, DOORWAY_CLASS)) return true;
    return property_find(&map->properties, ID_PROPERTY);
}

static bool read_size(Room *room, Problems *problems) {
    CellRange extent = room->map->extent;
    Blocks size = room->name.size =
        (Blocks){extent.right / BLOCK_TILES, extent.bottom / BLOCK_TILES};
    FileLocation location = location_in(room->map->path, 0);
    if (extent.left != 0 || extent.top != 0)
        return fail(problems, location,
                    "a room must begin at tile 0, 0; turn off the map's Infinite");
    return (extent.right % BLOCK_TILES == 0 && extent.bottom % BLOCK_TILES == 0 &&
            lesser_int(size.x, size.y) > 0 && greater_int(size.x, size.y) <= MAX_ROOM_BLOCKS) ||
           fail(problems, location,
                "a room's sides must be multiples of %d tiles, up to %d; this is %d x %d",
                BLOCK_TILES, BLOCK_TILES * MAX_ROOM_BLOCKS, extent.right, extent.bottom);
}

static void read_id(Room *room, Problems *problems) {
    const Property *id = property_find(&room->map->properties, ID_PROPERTY);
    double number;
    if (id && text_to_number(id->value, &number) && number == floor(clamp(number, 1, MAX_ROOM_ID)))
        room->name.id = (int)number;
    else
        fail(problems, id ? id->location : location_in(room->map->path, 0),
             "a room needs the map property " ID_PROPERTY ", a whole number from 1 to %d",
             MAX_ROOM_ID);
}

RoomRole room_role_of(const Level *map) {
    int index = text_index(level_text(map, ROLE_PROPERTY, ROLE_NAMES[ROLE_ORDINARY]), ROLE_NAMES);
    return index < 0 ? ROLE_COUNT : (RoomRole)index;
}

static void read_role(Room *room, Problems *problems) {
    const Property *role = property_find(&room->map->properties, ROLE_PROPERTY);
    room->role = room_role_of(room->map);
    if (room->role != ROLE_COUNT) return;
    ShortText names = {""};
    for (int i = 0; ROLE_NAMES[i]; i++) text_add_item(&names, ROLE_NAMES[i]);
    fail(problems, role->location, ROLE_PROPERTY " must be one of %s; not '%s'", names.text,
         role->value);
    room->role = ROLE_ORDINARY;
}

static void read_variants(Room *room, Problems *problems) {
    const Property *mirrors = property_find(&room->map->properties, MIRROR_PROPERTY);
    room->highest = variants_read(room->map, problems);
    room->highest.is_mirrored = mirrors && text_is(mirrors->value, "true");
    if (mirrors && !text_lists("true, false", mirrors->value))
        fail(problems, mirrors->location, MIRROR_PROPERTY " must be true or false, not '%s'",
             mirrors->value);
}

static bool read_doorway(Room *room, const Object *doorway, Problems *problems) {
    const Level *map = room->map;
    const Property *named = object_property(doorway, DOORWAY_SIDE);
    int side = named ? text_index(named->value, SIDE_NAMES) : -1;
    if (side < 0)
        return fail(problems, doorway->location,
                    "a doorway needs the property " DOORWAY_SIDE ": north, east, south or west");

    Vec2 centre = box_centre(object_bounds(map, doorway));
    Blocks size = room->name.size;
    Blocks block = {(int)clamp(centre.x / (BLOCK_TILES * map->tile_width), 0, size.x - 1),
                    (int)clamp(centre.y / (BLOCK_TILES * map->tile_height), 0, size.y - 1)};
    DoorSlot door = door_at((Side)side, side_is_vertical((Side)side) ? block.y : block.x);
    if (!blocks_are_same(door_block((BlockRect){.size = size}, door), block))
        return fail(problems, doorway->location, "this %s doorway is not at the map's %s edge",
                    SIDE_NAMES[side], SIDE_NAMES[side]);
    if (room->doorways[door])
        return fail(problems, doorway->location, "object %d marks the same door",
                    room->doorways[door]->id);
    room->doors |= doors_of(door);
    room->mirrored_doors |= doors_of(door_mirrored(door, size.x));
    room->doorways[door] = doorway;
    return true;
}

static void read_objects(Room *room, const Game *game, Problems *problems) {
    const Level *map = room->map;
    int starts = 0, exits = 0, doorways = 0;
    for (int i = 0; i < map->objects.count; i++) {
        const Object *object = map->objects.items[i];
        int type = game_type_named(game, object->class);
        starts += type == 0;
        exits += type > 0 && game->types[type]->is_exit;
        if (object->id < 1 || object->id > MAX_ROOM_OBJECT_ID)
            fail(problems, object->location, "in a room, an object needs an id from 1 to %d",
                 MAX_ROOM_OBJECT_ID);
        if (!text_is(object->class, DOORWAY_CLASS)) continue;
        doorways++;
        read_doorway(room, object, problems);
    }
    FileLocation location = location_in(map->path, 0);
    if (doorways == 0)
        fail(problems, location,
             "a room needs a door: add an object whose class is '" DOORWAY_CLASS "'");
    if (room->role == ROLE_START && starts == 0)
        fail(problems, location, "a start room needs an object whose class is '%s'",
             game->types[0]->name);
    if (room->role == ROLE_BOSS && exits != 1)
        fail(problems, location, "a boss room needs one exit, and this has %d", exits);
}

bool room_read(Room *room, const Level *map, const Game *game, Problems *problems) {
    int errors = problems->errors;
    *room = (Room){map};
    read_id(room, problems);
    read_role(room, problems);
    read_variants(room, problems);
    const Property *uses = property_find(&map->properties, USES_PROPERTY);
    if (uses)
        text_read_count(uses->value, &room->most_uses, 0, MAX_WING_ROOMS, USES_PROPERTY,
                        uses->location, problems);
    if (read_size(room, problems)) read_objects(room, game, problems);
    return problems->errors == errors;
}

ShortText room_describe(RoomName name) {
    return text_format("room %d of %d x %d tiles", name.id, name.size.x * BLOCK_TILES,
                       name.size.y * BLOCK_TILES);
}

int room_compare(RoomName a, RoomName b) {
    if (a.size.x != b.size.x) return a.size.x - b.size.x;
    return a.size.y != b.size.y ? a.size.y - b.size.y : a.id - b.id;
}
