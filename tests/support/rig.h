/* A world to test, with its level, and the first player at hand. */
#pragma once

#include "sim/snapshot.h"
#include "support/sketch.h"
#include "support/test.h"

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
void rig_free(Rig *rig);

/* Holds these buttons, and returns how far the player went. */
Vec2 rig_run(Rig *rig, int ticks, unsigned buttons);

/* The nth entity of a type, in the order of the level. It may be gone. */
Entity *rig_entity(const Rig *rig, const char *type, int nth);

/* A field of the player's own state, such as "deaths". */
double rig_value(const Rig *rig, const char *name);

/* Input that changes now and then, as a person's does. */
Input rig_random_input(Random *random, Input last, unsigned buttons);
