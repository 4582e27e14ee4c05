/* Connects the developer tools to the shell. */
#pragma once

#include "app/app.h"

/* NULL in a shipped build, which links disabled.c in place of the rest of this folder. */
extern const ToolHooks *const DEV_TOOLS;
