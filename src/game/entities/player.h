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

/* Locks or unlocks the move of this name, such as "dash". False if there is no such move. */
bool player_lock_move(Entity *self, const char *name, bool is_locked);

/* The name of the move with this index in the list; NULL after the last. */
const char *player_move_name(int index);

/* Throws it this far up, and gives back its air jumps and air dashes. */
void player_throw(Entity *self, World *world, double height);

/* Gives those back. Returns whether any had been used. */
bool player_refresh(Entity *self);

/* Along its dash; 0 if it is not dashing. */
Vec2 player_dash_velocity(const Entity *self);

bool player_is_rising(const Entity *self);

/* Whether it is rising from a throw, such as a stomp's bounce, that began level with this box. */
bool player_is_thrown_from(const Entity *self, Box box);

/* It comes back here after a death. */
void player_set_checkpoint(Entity *self, Vec2 feet);

int player_deaths(const Entity *self);

/* Starts a new life at its checkpoint at once. */
void player_respawn(Entity *self, World *world);
void player_kill(Entity *self, World *world);
