/* The `solve` command. */
#pragma once

#include "app/app.h"

extern const CliCommand SOLVE_COMMAND;
