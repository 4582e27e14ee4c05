/* Plays the parts of assets/effects.ini that are not drawn: sound, rumble and hit-stop. */
#pragma once

#include "platform/audio.h"
#include "platform/input/devices.h"
#include "platform/rendering/renderer.h"

/* Call after each tick. Only events in or near the view count. Returns the hit-stop: the seconds
 * for which no tick should be run. */
double feedback_play(const Renderer *renderer, const World *world, Audio *audio, Devices *devices);
