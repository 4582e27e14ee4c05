/* A scene with no words is two tables: where each sprite is and when, and when each sound plays.
 * Times are seconds from the start of the scene. */
#pragma once

#include "game/game.h"

/* A sprite that moves from one place to another. Places are those of its feet. */
typedef struct SpriteCue {
    double from, until; /* `until` is 0 for the end of the scene */
    const char *sheet, *clip;
    Vec2 start, move;
    double arc;       /* pixels that it rises above the straight way, halfway along */
    const char *ease; /* a name in EASE_NAMES; NULL is linear */
    bool mirrored;
    double spin; /* radians a second */
} SpriteCue;

typedef struct SoundCue {
    double at;
    const char *sound;
} SoundCue;

/* Draws the cues that are under way, from back to front, for a camera whose top left is `camera`.
 * The table ends with a zeroed cue. */
void cutscene_draw(Shell *shell, const SpriteCue *cues, Vec2 camera);

/* Plays the sounds that fell due in the last `seconds`. The table ends with a zeroed cue. */
void cutscene_play_sounds(Shell *shell, const SoundCue *cues, double seconds);

/* Fades to black just before the time `cut`, and back in just after it. */
void cutscene_fade(Shell *shell, double cut);

/* Draws the top of the clock tower, with the door of the burrow. A camera at y = 0 sees the roof,
 * and one at y = SCREEN_HEIGHT the clock below it. */
void cutscene_draw_home(Shell *shell, bool is_night, Vec2 camera);

/* The y of a camera that frames the burrow; and of the lawn in front of it. */
enum { HOME_VIEW = 44, HOME_LAWN = 246 };
