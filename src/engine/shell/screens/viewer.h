/* The replay viewer: a screen with pause, speed, single steps and a seek bar. */
#pragma once

#include "shell/shell.h"

typedef enum {
    VIEWER_CLOSED,
    VIEWER_TAKEN_OVER, /* the user wants to play on from the timeline's tick */
    VIEWER_BROKEN,     /* a level could not be loaded again */
} ViewerEnd;

typedef struct ViewerSetup {
    Timeline *timeline;
    /* Called after the viewer is popped. If it is NULL, the user cannot take over. */
    void (*ended)(Shell *shell, void *context, ViewerEnd end);
    void *context;
} ViewerSetup;

/* Pushes the viewer. The window must be open. */
void viewer_open(Shell *shell, ViewerSetup setup);

/* Whether the viewer is on the stack. */
bool viewer_is_open(const Shell *shell);
