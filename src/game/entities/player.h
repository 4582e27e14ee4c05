/* What other entities may ask of a player, or do to one. */
#pragma once

#include "game/entities.h"

/* What a player has picked up. A death takes none of it. */
typedef struct Belongings {
    int coins, gems;
    /* The picked-up weapon, as opposed to the one that never runs out. */
    char weapon[KIND_NAME_BYTES];
    int ammo;
    bool is_drawn; /* the picked-up weapon is the one in use */
} Belongings;

/* What this player has picked up. The caller may change it. */
Belongings *player_belongings(Entity *self);
/* Whether the player has a weapon that can fire this kind of shot now. */
bool player_has_ammunition(const World *world, const Entity *self, const char *kind);

/* Locks or unlocks the move of this name, such as "dash". False if there is no such move. */
bool player_lock_move(Entity *self, const char *name, bool is_locked);

/* The name of the move with this index in game/moves.h; NULL after the last. */
const char *player_move_name(int index);

/* Calls each move's `measure`, with no move locked. */
void player_measure_moves(const Tuning *tuning, Measurements *results);

/* Launches the player this far up, and gives back its air jumps and air dashes. */
void player_throw(Entity *self, World *world, double height);

/* Gives back the player's air jumps and air dashes. Returns whether any had been used. */
bool player_refresh(Entity *self);

/* The player's velocity along its dash; zero if it is not dashing. */
Vec2 player_dash_velocity(const Entity *self);

/* Whether the player is on the way up in a jump or a throw. */
bool player_is_rising(const Entity *self);

/* Whether the player is rising from a throw, such as a stomp's bounce, that began level with this
 * box. */
bool player_is_thrown_from(const Entity *self, Box box);

/* Sets where the player comes back after a death. */
void player_set_checkpoint(Entity *self, Vec2 feet);

/* Game.arrive: keeps the count of deaths, and stops a player who has come through a passage. */
void player_arrive(Entity *self, World *world, const Entity *before, bool keeps_speed);

/* How often the player has died in this level. */
int player_deaths(const Entity *self);

/* Starts a new life at the player's checkpoint at once. */
void player_respawn(Entity *self, World *world);
/* Kills the player, whatever its health, unless the level is complete. */
void player_kill(Entity *self, World *world);
