/* What other entities may ask of a player, or do to one. */
#pragma once

#include "game/entities.h"

/* What a player has picked up. A death takes none of it. */
typedef struct Belongings {
    int coins, gems;
    char weapon[KIND_NAME_BYTES]; /* beside the one that never runs out */
    int ammo;
    bool is_drawn; /* that weapon is the one in use */
} Belongings;

Belongings *player_belongings(Entity *self);
bool player_has_ammunition(const World *world, const Entity *self, const char *kind);

/* Throws it this far up, and gives back its air jumps and air dashes. */
void player_throw(Entity *self, World *world, double height);

/* Gives those back. Returns whether any had been used. */
bool player_refresh(Entity *self);

/* Along its dash; 0 if it is not dashing. */
Vec2 player_dash_velocity(const Entity *self);

bool player_is_rising(const Entity *self);

/* Whether it is rising from a throw, such as a stomp's bounce, that began level with this box. */
bool player_is_thrown_from(const Entity *self, Box box);

static inline bool player_is_dead(const Entity *self) { return self->body.kind == BODY_NONE; }

/* The living player who is nearest to a point, and within `range` of it; or NULL. */
Entity *player_nearest(const World *world, Vec2 point, double range);

/* It comes back here after a death. */
void player_set_checkpoint(Entity *self, Vec2 feet);

int player_deaths(const Entity *self);
void player_kill(Entity *self, World *world);
