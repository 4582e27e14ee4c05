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

/* The animator's flags. An enemy's `think` may add those after HURT. */
enum {
    ENEMY_DEAD = 1,
    ENEMY_HURT = 2,
    ENEMY_ASLEEP = 4,
    ENEMY_AIMING = 8,
    ENEMY_FIRING = 16,
    ENEMY_DASHING = 32,
};

extern const AnimatorTable ENEMY_ANIMATOR;

void enemy_spawn(Entity *self, World *world);

/* Call first in `think`. While the enemy is stunned, knocked back or dead, this moves it and
 * returns true. */
bool enemy_reel(Entity *self, World *world);

/* Drives it along the ground at this velocity, and lets it fall. */
void enemy_walk(Entity *self, const World *world, double velocity);

/* Call before enemy_walk. */
void enemy_jump(Entity *self, const World *world, double height);
bool enemy_is_standing(const Entity *self);

/* Whether a wall, a ledge or a hazard is in the way of a step this long, to its side. */
bool enemy_is_blocked(const Entity *self, World *world, double step);

void enemy_face(Entity *self, int side);

/* The nearest player within `range`, if no wall of the level is between them; or NULL. */
const Entity *enemy_sees(const Entity *self, World *world, double range);

static inline Vec2 enemy_way_to(const Entity *self, const Entity *other) {
    return vec_unit(vec_sub(body_centre(&other->body), body_centre(&self->body)));
}

void enemy_react(Entity *self, World *world);
void enemy_hit(Entity *self, World *world, const Hit *hit);

/* Two kinds of `touch`. The second lets a player who comes down on it stomp it instead. */
void enemy_touch(Entity *self, World *world, Entity *player);
void enemy_touch_or_be_stomped(Entity *self, World *world, Entity *player);
