/* The parts of the cues that are not drawn: sound, rumble and hit-stop. */
#pragma once

#include "platform/audio.h"
#include "platform/devices.h"
#include "platform/stage.h"

/* Call after each tick. Only what happens in or near the view counts. Returns the seconds for which
 * no tick should be run. */
double feedback_give(const Stage *stage, const World *world, Audio *audio, Devices *devices);
