#include "dungeon/offer.h"

#include <string.h>

static const char *const ROLE_WORDS[] = {"room", "start room", "boss room"};

static bool lacks(const Offer *offer, ShortText what, Problems *problems) {
    return fail(problems, offer->location, "the rooms on offer cannot make the %s wing: %s",
                SIDE_NAMES[offer->side], what.text);
}

static bool lacks_door(const Offer *offer, RoomRole role, Side side, Problems *problems) {
    return lacks(
        offer,
        text_format("it needs a %s with a door on its %s side", ROLE_WORDS[role], SIDE_NAMES[side]),
        problems);
}

/* `name` is a folder or a map. Returns whether it has any room. */
static bool mark_named(const Library *library, const char *name, bool *is_offered) {
    Path path = path_join(library->folder, text_is(name, ".") ? "" : name),
         folder = path_join(path.text, "");
    bool is_found = false;
    for (int i = 0; i < library->rooms.count; i++) {
        const char *own = library->rooms.items[i].map->path;
        if (text_is(own, path.text) || text_starts_with(own, folder.text))
            is_found = is_offered[i] = true;
    }
    return is_found;
}

static bool mark_offered(const Offer *offer, const Library *library, const WingPlan *plan,
                         bool *is_offered, Problems *problems) {
    for (const char *rest = plan->rooms; *rest; rest += *rest == ',') {
        int length = (int)strcspn(rest, ",");
        ShortText item = text_format("%.*s", length, rest);
        const char *name = text_trim(item.text);
        if (*name && !mark_named(library, name, is_offered))
            return lacks(offer, text_format("'%s' is no room, and no folder of rooms", name),
                         problems);
        rest += length;
    }
    return true;
}

bool offer_gather(Offer *offer, Arena *arena, const Library *library, const WingPlan *plan,
                  Side side, Problems *problems) {
    *offer = (Offer){
        .side = side,
        .location = location_in(arena_text(arena, path_join(library->folder, PLANS_FILE).text), 0)};
    bool *is_offered = ARENA_NEW(arena, bool, library->rooms.count);
    if (!mark_offered(offer, library, plan, is_offered, problems)) return false;
    for (int i = 0; i < library->rooms.count; i++) {
        const Room *room = &library->rooms.items[i];
        if (!is_offered[i] ||
            (room->role == ROLE_START && !(room->doors & doors_on(plan->direction))))
            continue;
        *LIST_PUSH(arena, &offer->of[room->role]) = room;
        offer->doors[room->role] |= room->doors;
    }
    Side back = side_opposite(plan->direction);
    if (!offer->doors[ROLE_START]) return lacks_door(offer, ROLE_START, plan->direction, problems);
    if (!(offer->doors[ROLE_ORDINARY] & doors_on(back)))
        return lacks_door(offer, ROLE_ORDINARY, back, problems);
    return offer->doors[ROLE_BOSS] || lacks_door(offer, ROLE_BOSS, back, problems);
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

/* The side of the door that faces one of these dead ends, the wing's own way if possible. */
static Side door_facing(unsigned sides, Side direction) {
    return side_opposite(sides >> direction & 1 ? direction : (Side)__builtin_ctz(sides));
}

void offer_explain(const Offer *offer, RoomRole role, DeadEnds ends, Side direction,
                   Problems *problems) {
    if (ends.unmatched) {
        lacks_door(offer, role, door_facing(ends.unmatched, direction), problems);
    } else if (ends.cramped) {
        Side side = door_facing(ends.cramped, direction);
        Blocks size = smallest_with(&offer->of[role], side);
        lacks(offer,
              text_format(
                  "it needs a %s with a door on its %s side that is smaller than %d x %d tiles",
                  ROLE_WORDS[role], SIDE_NAMES[side], size.x * BLOCK_TILES, size.y * BLOCK_TILES),
              problems);
    } else {
        lacks(offer,
              text_format("it needs a room with doors on both its %s and its %s side",
                          SIDE_NAMES[side_opposite(direction)], SIDE_NAMES[direction]),
              problems);
    }
}
