/* Writes what lasts of a world into a LastingState, and puts it back into a new one. An entry that
 * this game has no place for is left as it is, so that it is still there for a version that has. */
#pragma once

#include "sim/world.h"

#define LASTING_PREFIX "lasting."

/* Whether what happens to an entity outlasts its room. */
bool entity_lasts(const World *world, const Entity *entity);

/* The nearest to `name` of the entries that belong to no room. */
NameSuggestion remember_find_field(const Game *game, const char *name);

/* ---- From a world ---- */

/* Writes only the game's own struct. */
void remember_values(LastingState *state, const World *world);

/* The state that the world was entered with, brought up to date. It has no start. */
LastingState remember_all(const World *world);

/* The same without the players' FIELD_PER_LEVEL fields. */
LastingState remember_for_next_level(const World *world);

/* Writes what the players have, and nothing of the level: the game's struct, their own fields and
 * the health that they lack. */
void remember_belongings(LastingState *state, const World *world);

/* Removes the game's and each player's entries for the fields in a list, such as "coins, keys". */
void remember_lose(LastingState *state, const Game *game, const char *fields);

/* Offers each name that such a list may have. */
void remember_suggest_losable(const Game *game, NameSuggestion *nearest);

/* Sets where the players are to appear. */
void remember_start(LastingState *state, Vec2 feet);

/* ---- Into a world that is being made ---- */

/* Copies `state`, which may be NULL, to world->journey, and sets the game's struct. Call it before
 * any entity is made. */
void remember_begin(World *world, const LastingState *state);

/* Puts back what happened to the level's entities, and sets where the players appear. With
 * `needs_start`, a room of a world that has no start is given one, so that a maker can try it. */
void remember_restore_room(World *world, bool needs_start);

/* Puts back a player's FIELD_LASTING fields. */
void remember_restore_player(const World *world, Entity *player);

/* The health that the player in this slot lacks as they appear, by START_DAMAGE. */
int remember_start_damage(const LastingState *state, int slot);

/* Sets the item of `is_placed` for each entry of `state` that has a place in this world, and a
 * value that fits it. */
void remember_check(const World *world, const LastingState *state, bool *is_placed);
