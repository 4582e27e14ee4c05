/* Lag compensation for touches. Online, a player sees other characters a little in the past. A
 * SeenPose says where one of them was on that player's screen, and for the next tick that player's
 * touches and stomps are judged with the character there. Everything else uses its real place. */
#pragma once

#include "sim/entity.h"

enum { MAX_SEEN_POSES = 32 }; /* for one player in one tick */

typedef struct SeenPose {
    int target; /* the entity's index */
    Vec2 position;
    Vec2 moved; /* in the tick that brought it there */
} SeenPose;

/* One player's, for the next tick. They are input to that tick, so no snapshot holds them. */
typedef struct SeenPoses {
    int count;
    SeenPose items[MAX_SEEN_POSES];
} SeenPoses;

/* Carries out COMMAND_SEEN. Returns NULL, or why it cannot be done. */
const char *seen_poses_add(World *world, int slot, const SeenPose *pose);

/* Whether the player is near enough to the entity, where it really is or where it was seen, that
 * the pose could decide a touch in the next tick. */
bool seen_pose_matters(const World *world, const Entity *player, const SeenPose *pose);

/* Moves the entities to where the player saw them, and notes their real places in `real`. */
void seen_poses_apply(World *world, int slot, SeenPoses *real);

/* Moves the entities back, except for any that a touch has moved somewhere else. */
void seen_poses_undo(World *world, int slot, const SeenPoses *real);

/* Forgets every player's poses. */
void seen_poses_clear(World *world);
