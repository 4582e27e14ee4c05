/* Delta compression of one entity: only the fields that differ from an earlier copy are sent. It
 * works from the field tables, so a new entity type needs no code here.
 *
 * A client's own player is sent exactly (`is_exact`). In other entities, real numbers are
 * rounded to their field's precision, and fields that are flagged FIELD_UNSEEN are left out. */
#pragma once

#include "core/byte_codec.h"
#include "online/protocol/schema.h"

/* Writes the changes from `before` to `now`. Writes nothing and returns false if the client
 * would see no difference. */
bool delta_write(Writer *writer, const Schema *schema, const Entity *before, const Entity *now,
                 bool is_exact);

/* Applies a delta to `entity`, which must hold the earlier copy. If the result breaks the rules
 * in validate.h, the reader is marked bad. */
void delta_read(Reader *reader, const Schema *schema, int index, Entity *entity, bool is_exact);

/* Adds an entity's rounded, visible fields to `hash`. Every client is sent those, so the result
 * is the same on the server and on all clients. */
uint64_t delta_hash(uint64_t hash, const Schema *schema, const Entity *entity);
