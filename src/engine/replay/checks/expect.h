/* `expect` lines: finds a value of the state by its name, and compares it. The names come from the
 * field tables, so a new entity's fields can be expected with no code here. */
#pragma once

#include "replay/format/script.h"
#include "sim/world.h"

typedef enum {
    EXPECT_HELD,
    EXPECT_FAILED,
    EXPECT_MALFORMED, /* no such value, or it cannot be compared that way */
} ExpectResult;

/* Checks one `expect` line. `tick` counts over all the replay's levels. Any result but EXPECT_HELD
 * adds an error. */
ExpectResult expect_check(const ScriptLine *line, const World *world, int tick,
                          FileLocation location, Problems *problems);
