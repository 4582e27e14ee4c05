/* Reads a wing's status from its world. The level has one zone for each room, in the same order,
 * and then one for each hallway. So a zone's members are the entities that its room placed. */
#include "dungeon/layout/wing.h"

void wing_free(Wing *wing) {
    lasting_free(&wing->run.carried);
    arena_free(&wing->arena);
    *wing = (Wing){0};
}

RoomVariant wing_room_variant(const Wing *wing, int room) {
    enum { ROOMS_PER_DANGER = 2, MOST_FROM_DEPTH = 2 };
    const WingRoom *placed = &wing->rooms.items[room];
    int depth = 0;
    for (int at = room; at > 0 && depth <= ROOMS_PER_DANGER * MOST_FROM_DEPTH; depth++)
        at = wing->hallways.items[at - 1].from;
    int danger =
        1 + MOST_FROM_DEPTH * wing->wings_won + greater_int(0, depth - 1) / ROOMS_PER_DANGER;
    return (RoomVariant){placed->variant, placed->variant ? danger : 0, placed->is_mirrored};
}

int wing_room_at(const Wing *wing, const World *world, Vec2 point) {
    int zone = zones_at(&world->zones, point);
    return zone < wing->rooms.count ? zone : NO_ZONE;
}

static bool is_enemy(const World *world, const Entity *entity) {
    return entity_type(world, entity)->hit && entity->team;
}

/* The place of an id in the room's list of what has gone, or the list's count. */
static int find_gone(const WingRoom *room, int id) {
    int at = 0;
    while (at < room->gone.count && room->gone.items[at] != id) at++;
    return at;
}

static void add_gone(Wing *wing, WingRoom *room, int id) {
    if (find_gone(room, id) == room->gone.count) *LIST_PUSH(&wing->arena, &room->gone) = id;
}

static bool has_same_layout(const Wing *wing, const Wing *other) {
    if (wing->seed != other->seed || wing->rooms.count != other->rooms.count) return false;
    for (int i = 0; i < wing->rooms.count; i++) {
        const WingRoom *a = &wing->rooms.items[i], *b = &other->rooms.items[i];
        if (a->name.id != b->name.id || a->at.x != b->at.x || a->at.y != b->at.y) return false;
    }
    return true;
}

bool wing_merge(Wing *wing, const Wing *other) {
    if (!has_same_layout(wing, other)) return false;
    for (int i = 0; i < wing->rooms.count; i++) {
        WingRoom *room = &wing->rooms.items[i];
        const WingRoom *same = &other->rooms.items[i];
        room->is_visited |= same->is_visited;
        room->is_cleared |= same->is_cleared;
        for (int k = 0; k < same->gone.count; k++) add_gone(wing, room, same->gone.items[k]);
    }
    return true;
}

/* Records what has gone from a zone, which is the room's own or that of the hallway to it. Returns
 * whether no enemy is left.
 *
 * Only enemies and collectables are recorded. Anything else, such as a crate, may be needed to
 * cross the room, and so comes back on the next visit. A collectable that is there again after a
 * rewind is taken off the list, since the players no longer have it. */
static bool note_zone(Wing *wing, const World *world, int index, int zone_index, bool is_all_gone) {
    const Zone *zone = &world->zones.list.items[zone_index];
    WingRoom *room = &wing->rooms.items[index];
    int first_id = zone_index == index ? 0 : IDS_PER_ROOM;
    bool is_cleared = true;
    for (int i = 0; i < zone->members.count; i++) {
        const Entity *placed = &world->as_placed[zone->members.items[i]];
        if (!is_enemy(world, placed) && !entity_type(world, placed)->is_collectable) continue;
        int id = first_id + entity_object(world, placed)->id % IDS_PER_ROOM,
            at = find_gone(room, id);
        if (!world->entities[zone->members.items[i]].alive || is_all_gone) add_gone(wing, room, id);
        else if (is_enemy(world, placed)) is_cleared &= at < room->gone.count;
        else if (at < room->gone.count) room->gone.items[at] = room->gone.items[--room->gone.count];
    }
    return is_cleared;
}

static void note_status(Wing *wing, const World *world, int index, bool is_all_gone) {
    WingRoom *room = &wing->rooms.items[index];
    room->is_visited = true;
    room->is_cleared = note_zone(wing, world, index, index, is_all_gone);
}

void wing_note_hallways(Wing *wing, const World *world) {
    for (int i = 0; i < wing->hallways.count; i++)
        if (wing->rooms.items[wing->hallways.items[i].from].is_visited)
            note_zone(wing, world, i + 1, wing->rooms.count + i, false);
}

void wing_note_room(Wing *wing, const World *world, int room) {
    note_status(wing, world, room, false);
}
void wing_empty_room(Wing *wing, const World *world, int room) {
    note_status(wing, world, room, true);
}

int wing_count_left(const World *world, int room) {
    const Zone *zone = &world->zones.list.items[room];
    int count = 0;
    for (int i = 0; i < zone->members.count; i++) {
        const Entity *entity = &world->entities[zone->members.items[i]];
        count += entity->alive && entity_type(world, entity)->is_collectable;
    }
    return count;
}
