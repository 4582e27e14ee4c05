/* Carries a world from one build of the game to the next, as text.
 *
 * A snapshot cannot do that, because it is the bytes of structs that may have changed. Here each
 * value goes by its field's name. A field that the new build lacks is dropped, and one that it has
 * gained keeps its initial value. So does a field that had not changed since the level began, which
 * lets a new default take effect. */
#pragma once

#include <stdio.h>

#include "sim/world.h"

/* Writes the world as text, a line for each field. */
void handover_write(FILE *file, const World *world);

/* Reads that text into `world`, which must be newly made, of the same level and with the same
 * players. If the level now places different entities, only the players and the clock are carried
 * over. */
void handover_read(FILE *file, World *world);
