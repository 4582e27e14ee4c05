/* How the maker's tools get into the program. */
#pragma once

#include "app/app.h"

/* NULL in a shipped build, which links disabled.c in place of the rest of this folder. */
extern const ToolHooks *const DEV_TOOLS;
