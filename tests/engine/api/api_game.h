/* A game whose entities only count what happens to them, for testing the engine's public calls.
 *
 *   player   stands still
 *   probe    has the body that its `body` property names (none, character, platform, one_way or
 *            loose), moves right at `speed`, and counts hits
 *   sensor   a probe that also counts overlaps, and removes the other entity if it `eats`
 *   chest    has arrays, and adds 1 to keys[2] in each tick
 *   sign     draws its `text` */
#pragma once

#include "sim/snapshot.h"
#include "support/test.h"

typedef struct Probe {
    int body;
    double speed;
    bool eats;
    int hits, overlaps;
    int last_other;   /* the index of the entity that it overlapped last */
    int out_of_order; /* overlaps with a lower index than the one before */
} Probe;

typedef struct ChestSlot {
    int count;
    bool is_locked;
} ChestSlot;

typedef struct Chest {
    int keys[4];
    char labels[2][8];
    ChestSlot slots[2];
    Vec2 spots[2];
    char colours[32]; /* a list of red, green and blue */
} Chest;

typedef struct ApiTuning {
    WorldTuning world;
    int prices[3];
} ApiTuning;

extern const Field CHEST_FIELDS[];
extern const EntityType PROBE_TYPE, SENSOR_TYPE;
extern const Game API_GAME;

/* An unfinished level of 1600 by 320 px with no solids. The player is object 1, at (8, 300). */
Level *api_level(void);

/* Adds an object with the next id. `properties` is "name=value name=value". */
void api_add(Level *level, const char *class, Box box, const char *properties);

/* Finishes the level and makes a world that api_free frees with it. `settings` is "key=value ...".
 */
World *api_start(Level *level, const char *settings);

/* Frees the world and its level. */
void api_free(World *world);

/* Runs ticks with no input. */
void api_run(World *world, int ticks);

/* The state of the probe or sensor that the object with this id placed. */
Probe *api_probe(const World *world, int object_id);

/* A box from its top left corner and its size. */
static inline Box api_box(double x, double y, double width, double height) {
    return (Box){{x, y}, {x + width, y + height}};
}
