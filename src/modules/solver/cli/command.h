/* The module's commands: `solve` and `audit`. */
#pragma once

#include "app/app.h"

extern const CliCommand SOLVE_COMMAND, AUDIT_COMMAND;
