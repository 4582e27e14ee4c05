#include "sim/overlaps.h"

#include "sim/world.h"

enum { CELLS_PER_ENTITY = 8 };

Overlaps overlaps_new(Arena *arena, const Game *game, int entity_capacity) {
    for (const EntityType *const *type = game->types; *type; type++)
        if ((*type)->overlap)
            return (Overlaps){ARENA_NEW(arena, Box, entity_capacity),
                              grid_new(arena, entity_capacity, CELLS_PER_ENTITY),
                              ARENA_NEW(arena, int, entity_capacity)};
    return (Overlaps){0};
}

static bool is_present(const Entity *entity) {
    return !entity->doomed && (entity->handle.index >= MAX_PLAYERS || !player_is_dead(entity));
}

/* The grid's order depends on where unrelated entities are, which must not change the game. An
 * insertion sort suits a list that is short or nearly sorted, and does not allocate. */
static void sort_indices(int *indices, int count) {
    for (int i = 1; i < count; i++) {
        int index = indices[i], at = i;
        for (; at > 0 && indices[at - 1] > index; at--) indices[at] = indices[at - 1];
        indices[at] = index;
    }
}

static void dispatch_one(World *world, int index) {
    Overlaps *overlaps = &world->overlaps;
    Entity *entity = world->awake[index];
    int count = grid_find(&overlaps->grid, overlaps->swept[index], overlaps->found);
    sort_indices(overlaps->found, count);
    for (int i = 0; i < count && is_present(entity); i++) {
        Entity *other = world->awake[overlaps->found[i]];
        if (other == entity || !is_present(other)) continue;
        /* Test the relative motion: `entity` stands still, and `other` makes both their moves. */
        Vec2 moved = other->body.moved;
        other->body.moved = vec_sub(moved, entity->body.moved);
        bool is_touched = entity_is_touched(world, entity, other);
        other->body.moved = moved;
        if (is_touched) entity_type(world, entity)->overlap(entity, world, other);
    }
}

void overlaps_dispatch(World *world) {
    Overlaps *overlaps = &world->overlaps;
    if (!overlaps->swept) return;
    for (int i = 0; i < world->awake_count; i++) {
        const Body *body = &world->awake[i]->body;
        overlaps->swept[i] = box_swept(body_box(body), vec_scale(body->moved, -1));
    }
    grid_build(&overlaps->grid, overlaps->swept, sizeof(Box), world->awake_count);
    for (int i = 0; i < world->awake_count; i++)
        if (entity_type(world, world->awake[i])->overlap && !world->awake[i]->body.posed)
            dispatch_one(world, i);
}
