#include "sim/overlaps.h"

#include "sim/world.h"

enum {
    CELLS_PER_ENTITY = 8,
    FEW_LISTENERS = 8, /* for so few, looking at every entity is faster than building the grid */
};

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

/* Lists in `found`, in order, the awake entities whose swept boxes meet that of one of them. */
static int find_near(World *world, int index, bool has_grid) {
    Overlaps *overlaps = &world->overlaps;
    int count = 0;
    if (has_grid) {
        count = grid_find(&overlaps->grid, overlaps->swept[index], overlaps->found);
        sort_indices(overlaps->found, count);
        return count;
    }
    for (int i = 0; i < world->awake_count; i++)
        if (box_meets(overlaps->swept[i], overlaps->swept[index])) overlaps->found[count++] = i;
    return count;
}

static bool listens(const World *world, const Entity *entity) {
    return entity_type(world, entity)->overlap && !entity->body.posed;
}

static void dispatch_one(World *world, int index, bool has_grid) {
    Overlaps *overlaps = &world->overlaps;
    Entity *entity = world->awake[index];
    int count = find_near(world, index, has_grid);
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
    int listeners = 0;
    for (int i = 0; i < world->awake_count; i++) listeners += listens(world, world->awake[i]);
    if (listeners == 0) return;
    for (int i = 0; i < world->awake_count; i++) {
        const Body *body = &world->awake[i]->body;
        overlaps->swept[i] = box_swept(body_box(body), vec_scale(body->moved, -1));
    }
    bool has_grid = listeners > FEW_LISTENERS;
    if (has_grid) grid_build(&overlaps->grid, overlaps->swept, sizeof(Box), world->awake_count);
    for (int i = 0; i < world->awake_count; i++)
        if (listens(world, world->awake[i])) dispatch_one(world, i, has_grid);
}
