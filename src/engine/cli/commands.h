/* The commands that every game has. Modules add theirs. */
#pragma once

#include "app/app.h"

extern const CliCommand PLAY_COMMAND, REPLAY_COMMAND, MEASURE_COMMAND, CHECK_COMMAND,
    RENDER_COMMAND, STRINGS_COMMAND, TILED_PROJECT_COMMAND, LDTK_PROJECT_COMMAND;
