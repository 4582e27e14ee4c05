/* The rules that an entity from a server must keep before a client will run or draw it. They come
 * from the field tables and the level, so a new type needs no code here. */
#pragma once

#include "core/byte_codec.h"
#include "online/protocol/schema.h"

/* Whether this is safe to use as the entity at `index`: no value is out of its field's range,
 * indexes outside an array, or could make the physics abort. Unless `is_exact`, the ranges of
 * FIELD_UNSEEN fields are not checked, since those fields were not sent. */
bool entity_is_valid(const Schema *schema, const Entity *entity, int index, bool is_exact);

/* Whether a joint's length and anchors are ones that the physics can solve. */
bool joint_is_valid(const Joint *joint);
