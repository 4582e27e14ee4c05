#include "sim/zones.h"

#include "content/placing.h"
#include "core/text.h"

void zones_build(Zones *zones, Arena *arena, const Level *level) {
    for (int i = 0; i < level->objects.count; i++)
        if (text_is(level->objects.items[i]->class, ZONE_CLASS))
            LIST_PUSH(arena, &zones->list)->box = object_bounds(level, level->objects.items[i]);
    int count = zones->list.count;
    if (count == 0) return;
    zones->grid = grid_new(arena, count, 8);
    zones->found = ARENA_NEW(arena, int, count);
    grid_build(&zones->grid, &zones->list.items->box, sizeof(Zone), count);
}

int zones_at(const Zones *zones, Vec2 point) {
    return grid_find(&zones->grid, (Box){point, point}, zones->found) ? zones->found[0] : NO_ZONE;
}

int zones_add_member(Zones *zones, Arena *arena, int entity, Vec2 point) {
    int zone = zones_at(zones, point);
    if (zone != NO_ZONE) *LIST_PUSH(arena, &zones->list.items[zone].members) = entity;
    return zone;
}

void zones_add_near(const Zones *zones, Box area, Bitset *entities) {
    for (int i = grid_find(&zones->grid, area, zones->found) - 1; i >= 0; i--) {
        const Zone *zone = &zones->list.items[zones->found[i]];
        for (int k = 0; k < zone->members.count; k++)
            bitset_put(entities, zone->members.items[k], true);
    }
}
