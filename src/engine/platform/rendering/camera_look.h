/* Decides when the camera looks up or down: ahead of a long fall, or where a standing player holds
 * the stick. */
#pragma once

#include "platform/theme.h"
#include "sim/world.h"

/* A zeroed Look is looking level. */
typedef struct Look {
    int fall_ticks; /* for which the player has been falling */
    int way;        /* the button that is held: -1 for up, 1 for down, or 0 */
    int held_ticks; /* for which it has been held while standing still */
    bool is_aiming; /* another button was pressed first, so this hold does not move the view */
} Look;

/* Follows one tick of `player`, which is NULL if there is no one player to look with. Returns how
 * far down the camera should look, in pixels of the screen. */
double look_follow(Look *look, const CameraRules *rules, const World *world, const Entity *player);

/* Whether it is looking ahead of a fall. */
bool look_is_falling(const Look *look, const CameraRules *rules, Clock clock);
