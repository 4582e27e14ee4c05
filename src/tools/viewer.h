/* Shows a tape in the window, with pause, speed, single steps and a seek bar. */
#pragma once

#include "platform/stage.h"
#include "platform/window.h"
#include "replay/tape.h"

typedef enum {
    VIEWER_CLOSED,
    VIEWER_TAKEN_OVER, /* the user wants to play on from the tape's tick */
    VIEWER_BROKEN,
} ViewerEnd;

ViewerEnd viewer_run(Tape *tape, Window *window, Stage *stage, Problems *problems);
