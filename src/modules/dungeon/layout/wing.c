/* Reads a wing's status from its world. The level has one zone for each room, in the same order, so
 * a zone's members are the entities that its room placed. */
#include "dungeon/layout/wing.h"

void wing_free(Wing *wing) {
    arena_free(&wing->arena);
    *wing = (Wing){0};
}

int wing_room_at(const World *world, Vec2 point) { return zones_at(&world->zones, point); }

static bool is_enemy(const World *world, const Entity *entity) {
    return entity_type(world, entity)->hit && entity->team;
}

static void add_gone(Wing *wing, WingRoom *room, int id) {
    for (int i = 0; i < room->gone.count; i++)
        if (room->gone.items[i] == id) return;
    *LIST_PUSH(&wing->arena, &room->gone) = id;
}

bool wing_has_damage(const Wing *wing) {
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        if (wing->damage[slot]) return true;
    return false;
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

/* Only enemies and collectables are recorded as gone. Anything else, such as a crate, may be needed
 * to cross the room, and so comes back on the next visit. */
static void note_status(Wing *wing, const World *world, int index, bool is_all_gone) {
    WingRoom *room = &wing->rooms.items[index];
    const Zone *zone = &world->zones.list.items[index];
    room->is_visited = room->is_cleared = true;
    for (int i = 0; i < zone->members.count; i++) {
        const Entity *placed = &world->as_placed[zone->members.items[i]];
        if (world->entities[zone->members.items[i]].alive && !is_all_gone)
            room->is_cleared &= !is_enemy(world, placed);
        else if (is_enemy(world, placed) || entity_type(world, placed)->is_collectable)
            add_gone(wing, room, entity_object(world, placed)->id % IDS_PER_ROOM);
    }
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
