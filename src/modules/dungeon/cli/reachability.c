#include "dungeon/cli/reachability.h"

#include "content/placing.h"

/* The player starts and ends in a hallway's furthest block, so a shaft has to be climbed. */
enum { TEST_HALLWAY_BLOCKS = 2 };

static void add_crossing(Crossings *list, Arena *arena, DoorSlot from, DoorSlot to) {
    *LIST_PUSH(arena, list) = (Crossing){from, to, false};
    *LIST_PUSH(arena, list) = (Crossing){from, to, true};
}

Crossings room_crossings(const Room *room, Arena *arena) {
    Crossings list = {0};
    for (DoorSlot door = 0; door < DOOR_COUNT; door++) {
        if (!doors_have(room->doors, door)) continue;
        if (room->role == ROLE_START) add_crossing(&list, arena, NO_DOOR, door);
        if (room->role == ROLE_BOSS) add_crossing(&list, arena, door, NO_DOOR);
        for (DoorSlot to = 0; to < DOOR_COUNT; to++)
            if (to != door && doors_have(room->doors, to)) add_crossing(&list, arena, door, to);
    }
    return list;
}

static ShortText describe_end(const Room *room, DoorSlot door, const char *otherwise) {
    if (door == NO_DOOR) return text_format("%s", otherwise);
    return text_format("%s door (object %d)", SIDE_NAMES[door_side(door)],
                       room->doorways[door]->id);
}

ShortText crossing_describe(const Room *room, Crossing crossing) {
    return text_format("from the %s to the %s%s", describe_end(room, crossing.from, "start").text,
                       describe_end(room, crossing.to, "exit").text,
                       crossing.is_emptied ? ", once the room is emptied and all its doors are open"
                                           : "");
}

static Box far_end(const Room *room, DoorSlot door) {
    Blocks inside = door_block((BlockRect){.size = room->name.size}, door);
    return build_box(
        room->map, (BlockRect){blocks_along(inside, door_side(door), TEST_HALLWAY_BLOCKS), {1, 1}});
}

static Vec2 start_of(const Room *room, DoorSlot door, const Game *game) {
    if (door != NO_DOOR) return box_centre(far_end(room, door));
    const Object *const *object = room->map->objects.items;
    while (game_type_named(game, (*object)->class) != 0) object++;
    return object_feet(room->map, *object);
}

static Wing wing_for(const Room *room, Crossing crossing) {
    Wing wing = {0};
    WingRoom *placed = LIST_PUSH(&wing.arena, &wing.rooms);
    placed->name = room->name;
    for (DoorSlot door = 0; door < DOOR_COUNT; door++) {
        if (!doors_have(room->doors, door) ||
            (!crossing.is_emptied && door != crossing.from && door != crossing.to))
            continue;
        placed->open |= doors_of(door);
        *LIST_PUSH(&wing.arena, &wing.hallways) = (Hallway){0, door, TEST_HALLWAY_BLOCKS};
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
        test->level = build_single_room(&wing, room, library,
                                        start_of(room, crossing.from, library->game), problems);
        if (test->level)
            test->world =
                world_new((WorldSetup){library->game, test->level, tuning, .players = 1}, problems);
        if (!test->world) break;
        wing_empty_room(&wing, test->world, 0);
    }
    if (crossing.to != NO_DOOR) test->goal = far_end(room, crossing.to);
    wing_free(&wing);
    return test->world != NULL;
}

void reachability_test_close(ReachabilityTest *test) {
    world_free(test->world);
    level_free(test->level);
    *test = (ReachabilityTest){0};
}
