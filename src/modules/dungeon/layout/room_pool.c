#include "dungeon/layout/room_pool.h"

#include <string.h>

static const char *const ROLE_WORDS[] = {"room",          "start room", "boss room",
                                         "treasure room", "shop",       "room of rest"};

static bool lacks(const RoomPool *pool, ShortText what, Problems *problems) {
    return fail(problems, pool->location, "the rooms on offer cannot make the %s wing: %s",
                SIDE_NAMES[pool->side], what.text);
}

static bool lacks_door(const RoomPool *pool, RoomRole role, Side side, Problems *problems) {
    return lacks(
        pool,
        text_format("it needs a %s with a door on its %s side", ROLE_WORDS[role], SIDE_NAMES[side]),
        problems);
}

/* Marks the rooms that `name`, a folder or a map, stands for. Returns whether there are any. */
static bool mark_named(const RoomLibrary *library, const char *name, bool *is_listed) {
    Path path = path_join(library->folder, text_is(name, ".") ? "" : name),
         folder = path_join(path.text, "");
    bool is_found = false;
    for (int i = 0; i < library->rooms.count; i++) {
        const char *own = library->rooms.items[i].map->path;
        if (text_is(own, path.text) || text_starts_with(own, folder.text))
            is_found = is_listed[i] = true;
    }
    return is_found;
}

static bool mark_listed(const RoomPool *pool, const RoomLibrary *library, const WingPlan *plan,
                        bool *is_listed, Problems *problems) {
    for (const char *rest = plan->rooms; *rest;) {
        ShortText item = text_next_item(&rest);
        const char *name = item.text;
        if (*name && !mark_named(library, name, is_listed))
            return lacks(pool, text_format("'%s' is no room, and no folder of rooms", name),
                         problems);
    }
    return true;
}

bool room_pool_collect(RoomPool *pool, Arena *arena, const RoomLibrary *library,
                       const WingPlan *plan, Side side, Problems *problems) {
    *pool = (RoomPool){
        .side = side,
        .location = location_in(arena_text(arena, path_join(library->folder, PLANS_FILE).text), 0)};
    bool *is_listed = ARENA_NEW(arena, bool, library->rooms.count);
    if (!mark_listed(pool, library, plan, is_listed, problems)) return false;
    for (int i = 0; i < library->rooms.count; i++) {
        const Room *room = &library->rooms.items[i];
        if (!is_listed[i] ||
            (room->role == ROLE_START && !(room->doors & doors_on(plan->direction))))
            continue;
        RoomRole role = role_in_layout(room->role);
        *LIST_PUSH(arena, &pool->of[role]) = room;
        pool->doors[role] |= room->doors | room_doors(room, room->highest.is_mirrored);
    }
    Side back = side_opposite(plan->direction);
    if (!pool->doors[ROLE_START]) return lacks_door(pool, ROLE_START, plan->direction, problems);
    if (!(pool->doors[ROLE_ORDINARY] & doors_on(back)))
        return lacks_door(pool, ROLE_ORDINARY, back, problems);
    return pool->doors[ROLE_BOSS] || lacks_door(pool, ROLE_BOSS, back, problems);
}

static Blocks smallest_with(const RoomList *rooms, Side side) {
    Blocks smallest = {MAX_ROOM_BLOCKS, MAX_ROOM_BLOCKS};
    for (int i = 0; i < rooms->count; i++) {
        Blocks size = rooms->items[i]->name.size;
        if (rooms->items[i]->doors & doors_on(side) && size.x * size.y < smallest.x * smallest.y)
            smallest = size;
    }
    return smallest;
}

/* Picks one of the dead ends in `sides`, preferring the wing's direction, and returns the side on
 * which a room would need a door to be joined there. */
static Side door_facing(unsigned sides, Side direction) {
    return side_opposite(sides >> direction & 1 ? direction : (Side)__builtin_ctz(sides));
}

void room_pool_explain_failure(const RoomPool *pool, RoomRole role, DeadEnds ends, Side direction,
                               Problems *problems) {
    if (ends.unmatched) {
        lacks_door(pool, role, door_facing(ends.unmatched, direction), problems);
    } else if (ends.no_space) {
        Side side = door_facing(ends.no_space, direction);
        Blocks size = smallest_with(&pool->of[role], side);
        lacks(pool,
              text_format(
                  "it needs a %s with a door on its %s side that is smaller than %d x %d tiles",
                  ROLE_WORDS[role], SIDE_NAMES[side], size.x * BLOCK_TILES, size.y * BLOCK_TILES),
              problems);
    } else {
        lacks(pool,
              text_format("it needs a room with doors on both its %s and its %s side",
                          SIDE_NAMES[side_opposite(direction)], SIDE_NAMES[direction]),
              problems);
    }
}
