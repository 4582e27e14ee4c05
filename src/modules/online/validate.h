/* The rules that an entity from a server must keep before a client will run or draw it. They come
 * from the field tables and the level, so a new type needs no code here. */
#pragma once

#include "online/delta.h"

/* Whether this is safe as the entity at `index`: nothing in it is out of its field's range, indexes
 * outside an array, or could make the physics abort. Unless `is_exact`, the client is not sent its
 * FIELD_UNSEEN fields, so their ranges do not apply. */
bool entity_is_valid(const Schema *schema, const Entity *entity, int index, bool is_exact);

bool joint_is_valid(const Joint *joint);
