/* Racing against the ghost of a replay. The replay runs beside the game in a world of its own, so
 * neither disturbs the other. */
#pragma once

#include "app/app.h"
#include "replay/timeline.h"

/* There is no race while `chapter` is -1, as race_close leaves it. */
typedef struct Race {
    Path path;
    Timeline timeline;
    int chapter; /* the timeline's chapter for this level, or -1 if it has none */
} Race;

/* Loads the replay to race against. A replay that has drifted is reported, but can still be
 * raced. */
bool race_open(Race *race, const App *app, const char *path, Problems *problems);
/* Frees the replay, and ends the race. */
void race_close(Race *race);

/* Loads the level that the replay begins in. Returns NULL after an error. */
Level *race_load_first_level(const Race *race, App *app);

/* Call when a level starts. Returns whether the replay includes that level. */
bool race_start_level(Race *race, const Level *level);

/* The replay's world at the same time into the level as `world`. NULL if the replay has left the
 * level, or there is no race. */
const World *race_ghost(Race *race, const World *world, Problems *problems);

/* By how many seconds a run of this length beats the ghost; INFINITY if the ghost never finished.
 * The race must have a chapter. */
double race_lead(const Race *race, double seconds);
