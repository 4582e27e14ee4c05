/* Racing a recording. It runs beside the game in a world of its own, so neither disturbs the other.
 */
#pragma once

#include "app/app.h"
#include "replay/timeline.h"

/* With a zeroed tape, there is no race. */
typedef struct Race {
    Path path;
    Timeline timeline;
    int chapter; /* that is being raced, or -1 if the recording does not have this level */
} Race;

/* One that has drifted is reported, but can still be raced. */
bool race_open(Race *race, const App *app, const char *path, Problems *problems);
void race_close(Race *race);

/* Call when a level starts. Returns whether the recording has it. */
bool race_start_level(Race *race, const Level *level);

/* The recording's world at the same time into the level; NULL if it is over, or there is none. */
const World *race_ghost(Race *race, const World *world, Problems *problems);

/* "0.52 seconds ahead" or "behind" for a level finished in this time; "" if there is no race. */
ShortText race_result(const Race *race, double seconds);
