/* Plays the parts of assets/effects.ini that are not drawn: sound, music, rumble and hit-stop. */
#pragma once

#include "platform/audio.h"
#include "platform/input/devices.h"
#include "platform/rendering/renderer.h"

enum { MAX_CLIMBS = 8 };

/* A run of one event, whose sound climbs in pitch; see `pitch_climb` in docs/effects.md. */
typedef struct PitchClimb {
    const Cue *cue;
    int last_tick, note;
} PitchClimb;

/* What the pitch of the next sounds depends on. It starts zeroed. */
typedef struct Feedback {
    Random random;
    PitchClimb climbs[MAX_CLIMBS];
} Feedback;

/* Call after each tick. Only events in or near the view count. Returns the hit-stop: the seconds
 * for which no tick should be run. */
double feedback_play(Feedback *feedback, const Renderer *renderer, const World *world, Audio *audio,
                     Devices *devices);

/* Changes `tune` if one of the last tick's events has a `music`, wherever it happened. */
void feedback_choose_music(const Cues *cues, const World *world, ShortText *tune);
