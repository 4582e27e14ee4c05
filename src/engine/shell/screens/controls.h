/* The screen on which keys and pad buttons are rebound. The settings menu opens it. */
#pragma once

#include "shell/shell.h"

typedef struct Rebinding {
    BindColumn column;   /* which of each button's bindings is shown */
    double listen_until; /* until screen_seconds reaches this, a press is the new binding */
} Rebinding;

extern const Screen CONTROLS_SCREEN;
