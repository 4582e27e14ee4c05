/* Gives each wing its own enemies, in rooms that several wings share. An object layer of a kit that
 * has the property `replaces`, such as `walker`, holds stand-ins for the objects of that class. */
#pragma once

#include "content/level.h"
#include "core/random.h"
#include "sim/game.h"

/* Whether a layer of a kit holds stand-ins. */
bool layer_has_stand_ins(const Layer *layer);

/* Picks one of the kit's stand-ins for a class, from the layers with the highest danger that is not
 * above `danger`. Returns NULL if there is none. */
const Object *stand_in_pick(const Level *kit, const char *class, int danger, Random random);

/* Gives `object` the class and the properties of a stand-in. It keeps its place, and those of its
 * own properties that the new class has and the stand-in does not set. */
void stand_in_apply(Object *object, const Object *stand_in, const Game *game, Arena *arena);
