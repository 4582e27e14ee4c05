#include "sim/shots/targets.h"

#include <string.h>

#include "sim/world.h"

const Field TARGET_POSE_FIELDS[] = {
    {FIELD(TargetPose, tick)},
    {FIELD_GROUP(TargetPose, target, HANDLE_FIELDS)},
    {FIELD(TargetPose, team)},
    {FIELD(TargetPose, blocks)},
    {FIELD(TargetPose, is_loose)},
    {FIELD(TargetPose, position)},
    {FIELD(TargetPose, moved)},
    {FIELD(TargetPose, size)},
    {FIELD(TargetPose, angle)},
    {FIELD_GROUP(TargetPose, outline, OUTLINE_FIELDS), .flags = FIELD_OMIT_ZERO},
    {0},
};

Targets targets_new(Arena *arena, int entity_capacity) {
    int capacity = entity_capacity * MAX_CHECK_INTERVAL;
    return (Targets){.poses = ARENA_NEW(arena, TargetPose, capacity),
                     .grid = grid_new(arena, capacity, 8),
                     .found = ARENA_NEW(arena, int, capacity),
                     .found_between = ARENA_NEW(arena, int, capacity)};
}

Solid target_pose_solid(const TargetPose *pose, Corner corners[MAX_BODY_CORNERS]) {
    return outline_solid(&pose->outline, target_pose_box(pose), pose->angle, corners);
}

void targets_record(Targets *targets, const World *world) {
    for (int i = 0; i < world->awake_count; i++) {
        const Entity *entity = world->awake[i];
        const Body *body = &entity->body;
        bool blocks = body_stops_shots(body), takes_hits = entity_takes_hits(world, entity);
        if (entity->doomed || !(blocks || takes_hits)) continue;
        TargetPose *pose = &targets->poses[targets->count++];
        *pose = (TargetPose){.tick = world->state.tick,
                             .target = entity->handle,
                             .team = entity->team,
                             .blocks = blocks,
                             .is_loose = body->kind == BODY_LOOSE,
                             .takes_hits = takes_hits,
                             .position = body->position,
                             .moved = body->moved,
                             .size = body->size,
                             .angle = body->angle,
                             .outline = body->outline};
        Corner corners[MAX_BODY_CORNERS];
        pose->reach =
            box_swept(target_pose_solid(pose, corners).bounds, vec_scale(body->moved, -1));
        if (pose->is_loose) pose->reach = box_grow(pose->reach, PLANK_OVERLAP);
    }
}

int targets_count_before(const Targets *targets, int tick) {
    int count = targets->count;
    while (count > 0 && targets->poses[count - 1].tick >= tick) count--;
    return count;
}

void targets_index(Targets *targets, int since) {
    int older = targets_count_before(targets, since);
    targets->indexed = targets->poses + older;
    grid_build(&targets->grid, &targets->indexed->reach, sizeof(TargetPose),
               targets->count - older);
}

bool targets_have_door_between(const Targets *targets, int tick, Vec2 from, Vec2 to) {
    Flight line = {from, vec_sub(to, from)};
    Box area = box_grow(flight_bounds(&line, 0, 1), SKIN);
    for (int i = grid_find(&targets->grid, area, targets->found_between) - 1; i >= 0; i--) {
        const TargetPose *target_pose = &targets->indexed[targets->found_between[i]];
        if (target_pose->tick != tick || !target_pose->blocks || target_pose->is_loose) continue;
        Corner corners[MAX_BODY_CORNERS];
        Solid solid = target_pose_solid(target_pose, corners);
        if (flight_meets_solid(&line, SKIN, &solid, 1) <= 1) return true;
    }
    return false;
}

/* A line along the middle of a plank. A burst on a moving plank may be a little inside it, and is
 * still on its own side of this line. The ends reach out to close the cracks in a bridge. */
static Solid spine_of(const TargetPose *target_pose, Corner corners[4]) {
    const double half_thickness = 0.125; /* px */
    Vec2 half = target_pose->size.x >= target_pose->size.y
                    ? vec(target_pose->size.x / 2 + PLANK_OVERLAP, half_thickness)
                    : vec(half_thickness, target_pose->size.y / 2 + PLANK_OVERLAP);
    return solid_from_box(box_around(box_centre(target_pose_box(target_pose)), half),
                          target_pose->angle, corners);
}

bool targets_have_plank_between(const Targets *targets, const Physics *physics, int tick, Vec2 from,
                                Vec2 to) {
    Flight line = {from, vec_sub(to, from)};
    Box area = box_grow(flight_bounds(&line, 0, 1), 1);
    for (int i = grid_find(&targets->grid, area, targets->found_between) - 1; i >= 0; i--) {
        const TargetPose *target_pose = &targets->indexed[targets->found_between[i]];
        if (target_pose->tick != tick || !target_pose->blocks || !target_pose->is_loose) continue;
        Corner corners[MAX_BODY_CORNERS];
        Solid spine = spine_of(target_pose, corners);
        if (flight_meets_solid(&line, SKIN, &spine, 1) <= 1 &&
            physics_is_jointed(physics, target_pose->target.index))
            return true;
    }
    return false;
}

void targets_forget(Targets *targets, int before) {
    if (targets->count == 0 || targets->poses[0].tick >= before) return;
    int older = targets_count_before(targets, before);
    targets->count -= older;
    memmove(targets->poses, targets->poses + older, (size_t)targets->count * sizeof(TargetPose));
}
