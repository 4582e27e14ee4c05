/* The banner that names a newly found ability, and says how to use it. It belongs to the level
 * screen and not to the simulation, so rewording it changes no replay. */
#pragma once

#include "game/game.h"

typedef struct Banner {
    bool known[MOVE_COUNT]; /* the abilities that the players had at the last update */
    int move;
    double seconds_left;
} Banner;

/* A hidden banner, for which the abilities that have been found so far are not news. */
Banner banner_start(const World *world);

/* Shows the banner if an ability has been found since the last call, and hides it after a while. */
void banner_update(Banner *banner, const World *world, double seconds);

void banner_draw(const Banner *banner, Shell *shell);
