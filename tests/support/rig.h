/* A world to test, with its level, and the first player at hand.
 *
 * This header also gives a game's tests rollick.h, and the snapshots and hashes of sim/snapshot.h.
 */
#pragma once

#include "rollick.h"
#include "sim/snapshot.h"
#include "support/sketch.h"
#include "support/test.h"

enum { MOST_SETTINGS_BYTES = 2048 };

typedef struct Rig {
    Level *level;
    World *world;
    Entity *player;
    Body *body;
} Rig;

/* `settings` is "jump.height=48 run.speed=90", over the tables' initial values: no test depends on
 * the tuning in assets/. */
Tuning rig_tuning(const Game *game, const char *settings);

/* Finishes the level, and takes it over. */
Rig rig_start(const Game *game, Level *level, const char *settings);

/* Frees the world and its level. */
void rig_free(Rig *rig);

/* Finishes the level, fails unless the game refuses to play it, and returns the reasons. */
Problems rig_refusal(const Game *game, Level *level, const char *settings);

/* Holds these buttons, and returns how far the player went. */
Vec2 rig_run(Rig *rig, int ticks, unsigned buttons);

/* Runs one tick, with an input for each player. */
void rig_tick(Rig *rig, const Input inputs[MAX_PLAYERS]);

/* Adds a player in this slot. */
void rig_join(Rig *rig, int slot);

/* Removes the player in this slot. */
void rig_leave(Rig *rig, int slot);

/* The nth entity of a type, in the order of the level. It may be gone. */
Entity *rig_entity(const Rig *rig, const char *type, int nth);

/* A field of the player's own state, such as "deaths". */
double rig_value(const Rig *rig, const char *name);

/* Input that changes now and then, as a person's does. */
Input rig_random_input(Random *random, Input last, unsigned buttons);

/* Fails unless this setting, such as "run.speed=-1", is refused with a message that holds `why`. */
void assert_setting_refused(const Game *game, const char *setting, const char *why);

/* Fails unless the two files have no problem, and the first gives every key of the game's tuning.
 * The file of shots may be absent. */
void assert_tuning_is_complete(const Game *game, const char *path, const char *shots_path);
