#include "dungeon/cli/reachability.h"

#include "content/placing.h"

/* The player starts and ends in a hallway's furthest block, so a shaft has to be climbed. */
enum { TEST_HALLWAY_BLOCKS = 2 };

static void add_crossing(Crossings *list, Arena *arena, Crossing crossing) {
    *LIST_PUSH(arena, list) = crossing;
    crossing.is_emptied = true;
    *LIST_PUSH(arena, list) = crossing;
}

/* The door after this one, going round the room. */
static DoorSlot next_door(const Room *room, DoorSlot door) {
    do door = (door + 1) % DOOR_COUNT;
    while (!doors_have(room->doors, door));
    return door;
}

static void add_variant(Crossings *list, Arena *arena, const Room *room, RoomVariant variant) {
    bool has_every_pair = list->count == 0;
    for (DoorSlot door = 0; door < DOOR_COUNT; door++) {
        if (!doors_have(room->doors, door)) continue;
        if (room->role == ROLE_START)
            add_crossing(list, arena, (Crossing){NO_DOOR, door, .variant = variant});
        if (room->role == ROLE_BOSS)
            add_crossing(list, arena, (Crossing){door, NO_DOOR, .variant = variant});
        if (room->doors == doors_of(door) && room->role != ROLE_START && room->role != ROLE_BOSS)
            add_crossing(list, arena, (Crossing){door, door, .variant = variant});
        for (DoorSlot to = 0; to < DOOR_COUNT; to++)
            if (to != door && doors_have(room->doors, to) &&
                (has_every_pair || to == next_door(room, door)))
                add_crossing(list, arena, (Crossing){door, to, .variant = variant});
    }
}

/* Danger only adds to a room, so each variant is tried at the highest, and the first at the lowest
 * too. */
Crossings room_crossings(const Room *room, Arena *arena) {
    Crossings list = {0};
    for (int number = 1; number <= room->highest.number; number++)
        for (int is_mirrored = 0; is_mirrored <= room->highest.is_mirrored; is_mirrored++)
            add_variant(&list, arena, room, (RoomVariant){number, MAX_DANGER, is_mirrored});
    if (room->highest.danger > 1) add_variant(&list, arena, room, (RoomVariant){1, 1});
    return list;
}

static ShortText describe_end(const Room *room, DoorSlot door, const char *otherwise) {
    if (door == NO_DOOR) return text_format("%s", otherwise);
    return text_format("%s door (object %d)", SIDE_NAMES[door_side(door)],
                       room->doorways[door]->id);
}

static ShortText describe_variant(const Room *room, RoomVariant variant) {
    ShortText parts = {""};
    if (room->highest.number > 1)
        text_add_item(&parts, text_format("variant %d", variant.number).text);
    if (room->highest.danger) text_add_item(&parts, text_format("danger %d", variant.danger).text);
    if (variant.is_mirrored) text_add_item(&parts, "mirrored");
    return *parts.text ? text_format(" (%s)", parts.text) : parts;
}

ShortText crossing_describe(const Room *room, Crossing crossing) {
    return text_format(
        "from the %s to the %s%s%s", describe_end(room, crossing.from, "start").text,
        describe_end(room, crossing.to, "exit").text, describe_variant(room, crossing.variant).text,
        crossing.is_emptied ? ", once the room is emptied and all its doors are open" : "");
}

/* Where a door of the room's map is in this crossing. */
static DoorSlot as_built(const Room *room, Crossing crossing, DoorSlot door) {
    return crossing.variant.is_mirrored ? door_mirrored(door, room->name.size.x) : door;
}

/* The block that is `distance` blocks outside a door. */
static Box outside(const Room *room, DoorSlot door, int distance) {
    Blocks inside = door_block((BlockRect){.size = room->name.size}, door);
    return build_box(room->map,
                     (BlockRect){blocks_along(inside, door_side(door), distance), {1, 1}});
}

/* One who is to leave by the door that they came in by starts just outside it. */
static Vec2 start_of(const Room *room, Crossing crossing, const Game *game) {
    if (crossing.from != NO_DOOR)
        return box_centre(outside(room, as_built(room, crossing, crossing.from),
                                  crossing.from == crossing.to ? 1 : TEST_HALLWAY_BLOCKS));
    const Object *const *object = room->map->objects.items;
    while (game_type_named(game, (*object)->class) != 0) object++;
    Vec2 feet = object_feet(room->map, *object);
    return crossing.variant.is_mirrored ? vec(level_bounds(room->map).max.x - feet.x, feet.y)
                                        : feet;
}

static Wing wing_for(const Room *room, Crossing crossing) {
    Wing wing = {0};
    WingRoom *placed = LIST_PUSH(&wing.arena, &wing.rooms);
    placed->name = room->name;
    for (DoorSlot door = 0; door < DOOR_COUNT; door++) {
        if (!doors_have(room->doors, door) ||
            (!crossing.is_emptied && door != crossing.from && door != crossing.to))
            continue;
        DoorSlot built = as_built(room, crossing, door);
        placed->open |= doors_of(built);
        *LIST_PUSH(&wing.arena, &wing.hallways) = (Hallway){0, built, TEST_HALLWAY_BLOCKS};
    }
    return wing;
}

bool reachability_test_open(ReachabilityTest *test, const Room *room, Crossing crossing,
                            const RoomLibrary *library, const Tuning *tuning, Problems *problems) {
    *test = (ReachabilityTest){0};
    Wing wing = wing_for(room, crossing);
    /* An emptied room is built twice: the first world shows which objects are to be left out. */
    for (int builds = 1 + crossing.is_emptied; builds > 0; builds--) {
        reachability_test_close(test);
        test->level = build_single_room(&wing, room, crossing.variant, library,
                                        start_of(room, crossing, library->game), problems);
        if (test->level)
            test->world =
                world_new((WorldSetup){library->game, test->level, tuning, .players = 1}, problems);
        if (!test->world) break;
        wing_empty_room(&wing, test->world, 0);
    }
    if (crossing.to != NO_DOOR)
        test->goal = outside(room, as_built(room, crossing, crossing.to), TEST_HALLWAY_BLOCKS);
    wing_free(&wing);
    return test->world != NULL;
}

void reachability_test_close(ReachabilityTest *test) {
    world_free(test->world);
    level_free(test->level);
    *test = (ReachabilityTest){0};
}
