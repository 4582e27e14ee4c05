#include "sim/targets.h"

#include <string.h>

#include "sim/world.h"

const Field SIGHTING_FIELDS[] = {
    {FIELD(Sighting, tick)},     {FIELD_GROUP(Sighting, target, HANDLE_FIELDS)},
    {FIELD(Sighting, team)},     {FIELD(Sighting, blocks)},
    {FIELD(Sighting, is_loose)}, {FIELD(Sighting, position)},
    {FIELD(Sighting, moved)},    {FIELD(Sighting, size)},
    {FIELD(Sighting, angle)},    {0},
};

Targets targets_new(Arena *arena, int entity_capacity) {
    int capacity = entity_capacity * MAX_CHECK_INTERVAL;
    return (Targets){.sightings = ARENA_NEW(arena, Sighting, capacity),
                     .grid = grid_new(arena, capacity, 8),
                     .found = ARENA_NEW(arena, int, capacity),
                     .found_between = ARENA_NEW(arena, int, capacity)};
}

Solid sighting_solid(const Sighting *sighting, Corner corners[4]) {
    return solid_from_box(sighting_box(sighting), sighting->angle, corners);
}

void targets_observe(Targets *targets, const World *world) {
    for (int i = 0; i < world->awake_count; i++) {
        const Entity *entity = world->awake[i];
        const Body *body = &entity->body;
        bool blocks = (body->kind == BODY_PLATFORM || body->kind == BODY_LOOSE) && !body->one_way;
        if (entity->doomed || !(blocks || entity_takes_hits(world, entity))) continue;
        Sighting *sighting = &targets->sightings[targets->count++];
        *sighting = (Sighting){.tick = world->state.tick,
                               .target = entity->handle,
                               .team = entity->team,
                               .blocks = blocks,
                               .is_loose = body->kind == BODY_LOOSE,
                               .position = body->position,
                               .moved = body->moved,
                               .size = body->size,
                               .angle = body->angle};
        Corner corners[4];
        sighting->reach =
            box_swept(sighting_solid(sighting, corners).bounds, vec_scale(body->moved, -1));
        if (sighting->is_loose) sighting->reach = box_grow(sighting->reach, PLANK_OVERLAP);
    }
}

static int count_before(const Targets *targets, int tick) {
    int count = targets->count;
    while (count > 0 && targets->sightings[count - 1].tick >= tick) count--;
    return count;
}

void targets_index(Targets *targets, int since) {
    int older = count_before(targets, since);
    targets->indexed = targets->sightings + older;
    grid_build(&targets->grid, &targets->indexed->reach, sizeof(Sighting), targets->count - older);
}

bool targets_have_door_between(const Targets *targets, int tick, Vec2 from, Vec2 to) {
    Flight line = {from, vec_sub(to, from)};
    Box area = box_grow(flight_bounds(&line, 0, 1), SKIN);
    for (int i = grid_find(&targets->grid, area, targets->found_between) - 1; i >= 0; i--) {
        const Sighting *seen = &targets->indexed[targets->found_between[i]];
        if (seen->tick != tick || !seen->blocks || seen->is_loose) continue;
        Corner corners[4];
        Solid solid = sighting_solid(seen, corners);
        if (flight_meets_solid(&line, SKIN, &solid, 1) <= 1) return true;
    }
    return false;
}

/* A line along the middle of a plank. A burst on a moving plank may be a little inside it, and is
 * still on its own side of this line. The ends reach out to close the cracks in a bridge. */
static Solid spine_of(const Sighting *seen, Corner corners[4]) {
    const double half_thickness = 0.125; /* px */
    Vec2 half = seen->size.x >= seen->size.y
                    ? vec(seen->size.x / 2 + PLANK_OVERLAP, half_thickness)
                    : vec(half_thickness, seen->size.y / 2 + PLANK_OVERLAP);
    return solid_from_box(box_around(box_centre(sighting_box(seen)), half), seen->angle, corners);
}

bool targets_have_plank_between(const Targets *targets, const Physics *physics, int tick, Vec2 from,
                                Vec2 to) {
    Flight line = {from, vec_sub(to, from)};
    Box area = box_grow(flight_bounds(&line, 0, 1), 1);
    for (int i = grid_find(&targets->grid, area, targets->found_between) - 1; i >= 0; i--) {
        const Sighting *seen = &targets->indexed[targets->found_between[i]];
        if (seen->tick != tick || !seen->blocks || !seen->is_loose) continue;
        Corner corners[4];
        Solid spine = spine_of(seen, corners);
        if (flight_meets_solid(&line, SKIN, &spine, 1) <= 1 &&
            physics_is_jointed(physics, seen->target.index))
            return true;
    }
    return false;
}

void targets_forget(Targets *targets, int before) {
    if (targets->count == 0 || targets->sightings[0].tick >= before) return;
    int older = count_before(targets, before);
    targets->count -= older;
    memmove(targets->sightings, targets->sightings + older,
            (size_t)targets->count * sizeof(Sighting));
}
