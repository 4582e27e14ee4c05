#include "devtools/hooks.h"

const ToolHooks *const DEV_TOOLS = NULL;
