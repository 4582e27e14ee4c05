#include "sim/seen_poses.h"

#include "sim/world.h"

/* In px/s. A player and an entity are assumed to gain less speed than this towards each other in
 * one tick, even when a sudden move begins. */
static const double LARGEST_SPEED_GAIN = 1500;

static bool is_same_point(Vec2 a, Vec2 b) { return a.x == b.x && a.y == b.y; }

const char *seen_poses_add(World *world, int slot, const SeenPose *pose) {
    SeenPoses *poses = &world->seen[slot];
    if (pose->target == slot) return "a player cannot touch itself";
    if (!world->entities[pose->target].alive) return "that target is not in the level now";
    for (int i = 0; i < poses->count; i++)
        if (poses->items[i].target == pose->target)
            return "that player has seen that target in this tick already";
    if (poses->count == MAX_SEEN_POSES) return "that player has seen too many targets in this tick";
    poses->items[poses->count++] = *pose;
    return NULL;
}

static double longest_swing(const Tuning *tuning) {
    double longest = 0;
    for (int i = 0; i < tuning->kind_count; i++) {
        const ShotKind *kind = shot_kind_at(tuning, i);
        if (kind->detect == DETECT_SWING)
            longest = greater(longest, greater(kind->reach, kind->width / 2));
    }
    return longest;
}

bool seen_pose_matters(const World *world, const Entity *player, const SeenPose *pose) {
    const Body *real = &world->entities[pose->target].body;
    if (is_same_point(real->position, pose->position) && is_same_point(real->moved, pose->moved) &&
        vec_is_zero(real->moved))
        return false;
    double margin = vec_length(player->body.moved) + vec_length(real->moved) +
                    LARGEST_SPEED_GAIN * clock_dt(world_clock(world)) +
                    longest_swing(&world->tuning);
    Box reach = box_grow(body_box(&player->body), margin);
    return box_meets(reach, body_box(real)) ||
           box_meets(reach, box_on_feet(pose->position, real->size));
}

void seen_poses_apply(World *world, int slot, SeenPoses *real) {
    const SeenPoses *seen = &world->seen[slot];
    real->count = seen->count;
    for (int i = 0; i < seen->count; i++) {
        const SeenPose *pose = &seen->items[i];
        Body *body = &world->entities[pose->target].body;
        real->items[i] = (SeenPose){pose->target, body->position, body->moved};
        body->position = pose->position;
        body->moved = pose->moved;
    }
}

void seen_poses_undo(World *world, int slot, const SeenPoses *real) {
    for (int i = 0; i < real->count; i++) {
        Body *body = &world->entities[real->items[i].target].body;
        if (!is_same_point(body->position, world->seen[slot].items[i].position)) continue;
        body->position = real->items[i].position;
        body->moved = real->items[i].moved;
    }
}

void seen_poses_clear(World *world) {
    for (int slot = 0; slot < MAX_PLAYERS; slot++) world->seen[slot].count = 0;
}
