/* Which rooms have been visited, and where each is on the map screen. A room of a world is where
 * the world has it. Any other is put beside the room from which it was first entered. */
#pragma once

#include "sim/world.h"

/* What the names of a room's entries begin with, which must be the same on every machine: its path
 * from assets/, and a colon. For a map elsewhere, the path begins with the name of its world's
 * folder, or of its own. Readers take the first colon for the end, so one within the path, as an
 * LDtk level's has, becomes '@'. */
ShortText visited_room_prefix(const Level *level);

/* Notes a visit to the world's room, and returns its box on the map. */
Box visited_add_current(LastingState *state, const World *world);

/* Notes a visit to a room that has been entered at the point `door` of the box `from`. */
void visited_add(LastingState *state, const Level *level, Box from, Vec2 door);

/* Whether an entry is a visit, and if so to which box. */
bool visited_read(const LastingEntry *entry, Box *box);

/* The name of the entry for a visit to this room. */
ShortText visited_name(const Level *level);
