#include "sim/entity.h"

const Field HANDLE_FIELDS[] = {
    {FIELD(Handle, index), .flags = FIELD_IDENTITY},
    {FIELD(Handle, generation), .flags = FIELD_IDENTITY},
    {0},
};

const Field ENTITY_FIELDS[] = {
    {FIELD_GROUP_AS("", Entity, body, BODY_FIELDS)},
    {FIELD(Entity, facing), .choices = FACING_NAMES},
    {FIELD(Entity, side)},
    {FIELD(Entity, health)},
    {FIELD(Entity, team)},
    {FIELD(Entity, intangible)},
    {FIELD(Entity, shots_fired), .flags = FIELD_UNSEEN},
    {FIELD(Entity, alive)},
    {FIELD(Entity, type), .flags = FIELD_IDENTITY},
    {FIELD(Entity, zone), .flags = FIELD_IDENTITY},
    {FIELD(Entity, random)},
    {FIELD_GROUP(Entity, handle, HANDLE_FIELDS)},
    {FIELD_GROUP(Entity, animator, ANIMATOR_FIELDS), .flags = FIELD_COSMETIC},
    {0},
};
