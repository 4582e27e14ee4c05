/* What all enemies share: health, hit-stun, knockback, hurting by touch, being stomped, and dying.
 *
 * An enemy's state begins with an Enemy, so these functions fit any of them, and most can be named
 * straight in its EntityType. Its own file then says only how it moves and attacks:
 *
 *     static void think(Entity *self, World *world) {
 *         if (enemy_reel(self, world)) return;
 *         enemy_walk(self, world, self->side * 40);
 *     }
 */
#pragma once

#include "game/entities/player.h"

typedef struct Enemy {
    int max_health, damage; /* settings; list them with ENEMY_FIELDS */
    bool flies;
    bool is_unshakable; /* hits neither stun nor move it */
    bool is_bowled;     /* its knockback passes on to the enemies that it flies into */
    int hurt_tick, died_tick;
    Jump jump;
    Knockback knockback;
} Enemy;

extern const Field ENEMY_STATE_FIELDS[];

/* The first rows of an enemy's field table. `health` is its initial value, in quotes. */
// clang-format off
#define ENEMY_FIELDS(Struct, health) \
    {FIELD_AS("max_health", Struct, enemy.max_health), SETTING(health, 1, 1000000, ""), \
     .meaning = "The damage that defeats it"}, \
    {FIELD_AS("damage", Struct, enemy.damage), SETTING("1", 0, 1000000, ""), \
     .meaning = "The health that its touch takes"}, \
    {FIELD_GROUP_AS("", Struct, enemy, ENEMY_STATE_FIELDS)}
// clang-format on

/* The animator's flags. enemy_reel sets DEAD and HURT, and an enemy's `think` may add the
 * others. */
enum {
    ENEMY_DEAD = 1,
    ENEMY_HURT = 2,
    ENEMY_ASLEEP = 4,
    ENEMY_AIMING = 8,
    ENEMY_FIRING = 16,
    ENEMY_DASHING = 32,
};

extern const AnimatorTable ENEMY_ANIMATOR;

/* Gives the enemy its health, its team and a character's body. Use it as `spawn`, or call it first
 * in your own. */
void enemy_spawn(Entity *self, World *world);

/* Call first in `think`. While the enemy is stunned, knocked back or dead, this moves it and
 * returns true. */
bool enemy_reel(Entity *self, World *world);

/* Drives the enemy sideways at this velocity, in px/s, and applies gravity. */
void enemy_walk(Entity *self, const World *world, double velocity);

/* Starts a jump of this height, in pixels. Call it before enemy_walk. */
void enemy_jump(Entity *self, const World *world, double height);
/* Whether the enemy is on the ground, and has not just begun a jump. */
bool enemy_is_standing(const Entity *self);

/* Whether a wall, a ledge or a hazard is in the way of a step this long, in the direction that the
 * enemy faces. */
bool enemy_is_blocked(const Entity *self, World *world, double step);

/* Turns the enemy left (-1) or right (1). With 0, it keeps its side. */
void enemy_face(Entity *self, int side);

/* The nearest player within `range`, if no wall of the level is between them; or NULL. */
const Entity *enemy_sees(const Entity *self, World *world, double range);

/* The unit vector from the enemy's centre towards the centre of `other`. */
static inline Vec2 enemy_way_to(const Entity *self, const Entity *other) {
    return vec_unit(vec_sub(body_centre(&other->body), body_centre(&self->body)));
}

/* Use as `react`. Ends a jump at a floor or a ceiling, and kills an enemy for which entity_is_lost
 * holds. */
void enemy_react(Entity *self, World *world);
/* Use as `hit`. Takes the damage, stuns the enemy and knocks it back. */
void enemy_hit(Entity *self, World *world, const Hit *hit);

/* Use as `touch`. Hurts the player. */
void enemy_touch(Entity *self, World *world, Entity *player);
/* Use as `touch`. Hurts the player, unless the player comes down from above and so stomps the
 * enemy. */
void enemy_touch_or_be_stomped(Entity *self, World *world, Entity *player);
