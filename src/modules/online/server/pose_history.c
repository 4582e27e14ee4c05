#include "online/server/pose_history.h"

void pose_history_observe(PoseHistory *history, const Schema *schema) {
    const World *world = schema->world;
    PastPoses *poses = &history->ticks[world->state.tick % COUNT_OF(history->ticks)];
    poses->count = 0;
    for (int i = 0; i < world->awake_count; i++) {
        const Entity *entity = world->awake[i];
        int index = entity->handle.index;
        if (entity->alive && entity_type(world, entity)->touch &&
            schema_is_remote(schema, index, entity))
            *LIST_PUSH(&history->arena, poses) = (PastPose){
                entity->handle.generation, {index, entity->body.position, entity->body.moved}};
    }
}

const PastPoses *pose_history_at(const PoseHistory *history, int tick) {
    return &history->ticks[tick % COUNT_OF(history->ticks)];
}
