/* How a replay line names an entity: an object's name, `@ID` for a Tiled id, or `entity:N`. */
#pragma once

#include "sim/world.h"

/* The entity's index, or -1 if the level has none of that name. */
int target_find(const World *world, const char *name);

/* Reports a name that two objects have, since a line could mean either. */
bool target_is_unique(const World *world, const char *name, FileLocation location,
                      Problems *problems);

/* The name to write for an entity. It is the Tiled id if there is one, since that survives most
 * edits of the level. */
ShortText target_name(const World *world, int index);
