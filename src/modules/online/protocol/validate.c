#include "online/protocol/validate.h"

#include <string.h>

/* Chipmunk aborts when rounding makes a joint unsolvable or a box degenerate, which happens when
 * sizes or masses differ hugely. Very large bodies are also slow to walk along and to draw.
 * Sizes are in pixels. A body may be outside these limits if the level itself gave it that size. */
static const double LEAST_MASS = 1e-3, LEAST_SIZE = 0.5, LARGEST_SIZE = 1024, LONGEST_ARM = 1e5;
static const double SHORTEST_PERIOD = 0.001;

/* ---- Fields ---- */

static bool is_valid_kind(const World *world, const Field *field, const char *name) {
    return !*name || (field->initial && text_is(name, field->initial)) ||
           tuning_kind_named(&world->tuning, name) != NO_KIND;
}

static bool is_valid_object(const World *world, const FieldLeaf *leaf, int id) {
    if (id == 0) return true;
    return leaf->flags & FIELD_ENTITY ? world_placed(world, id) != NULL
                                      : level_object(world->level, id) != NULL;
}

static bool is_valid_number(const FieldLeaf *leaf, double number, bool has_range) {
    const Field *field = leaf->field;
    if (field->choices) {
        int count = 0;
        while (field->choices[count]) count++;
        return number >= 0 && number < count;
    }
    if (field->type != FIELD_REAL && field->type != FIELD_INT) return true;
    double rounding = field->type == FIELD_REAL ? leaf_precision(leaf) / 2 : 0;
    if (has_range && field->min < field->max)
        return number >= field->min - rounding && number <= field->max + rounding;
    return fabs(number) <= LARGEST_REAL;
}

static bool is_valid_field(const World *world, const FieldLeaf *leaf, const Entity *entity,
                           bool is_exact) {
    const char *value = (const char *)entity + leaf->offset;
    if (leaf->field->type == FIELD_TEXT)
        return !(leaf->flags & FIELD_KIND) || is_valid_kind(world, leaf->field, value);
    double number = field_number(leaf, entity);
    return is_valid_number(leaf, number, is_exact || !(leaf->flags & FIELD_UNSEEN)) &&
           (!(leaf->flags & FIELD_OBJECT) || is_valid_object(world, leaf, (int)number));
}

/* A value that the client's own copy of the level gave is trusted, whatever it is. */
static bool has_valid_fields(const Schema *schema, const Entity *entity, const Entity *placed,
                             bool is_exact) {
    const FieldLeaves *leaves = &schema->of_type[entity->type];
    for (const FieldLeaf *leaf = leaves->items; leaf < leaves->items + leaves->count; leaf++) {
        bool is_as_placed =
            placed && memcmp((const char *)entity + leaf->offset,
                             (const char *)placed + leaf->offset, leaf->field->size) == 0;
        if (!is_as_placed && !is_valid_field(schema->world, leaf, entity, is_exact)) return false;
    }
    return true;
}

/* ---- What the engine relies on ---- */

static bool is_valid_size(double size, double usual, BodyKind kind) {
    double least = kind == BODY_NONE ? 0 : usual >= SKIN ? lesser(usual, LEAST_SIZE) : LEAST_SIZE;
    return size >= least && size <= greater(usual + 1, LARGEST_SIZE);
}

static bool is_valid_body(const World *world, const Body *body, Vec2 usual_size) {
    return body->kind != BODY_BALL && is_valid_size(body->size.x, usual_size.x, body->kind) &&
           is_valid_size(body->size.y, usual_size.y, body->kind) && body->mass >= LEAST_MASS &&
           outline_is_valid(&body->outline, body->size) && body->friction >= 0 && body->drag >= 0 &&
           body->contacts.ground >= NO_BODY && body->contacts.ground < world->capacity;
}

static bool is_valid_animator(const Animator *animator, const AnimatorTable *table) {
    int last = 0;
    while (table && (table->states[last].flags || table->states[last].min_move > 0)) last++;
    return animator->state >= 0 && animator->state <= last && animator->move >= 0;
}

/* Players, and only they, have the first type and the first slots. */
static bool has_valid_identity(const Entity *entity, const Entity *placed, int index) {
    return entity->alive && entity->handle.index == index &&
           (placed ? entity->type == placed->type : (entity->type == 0) == (index < MAX_PLAYERS)) &&
           (entity->zone == NO_ZONE || (placed && entity->zone == placed->zone));
}

bool entity_is_valid(const Schema *schema, const Entity *entity, int index, bool is_exact) {
    const World *world = schema->world;
    const Entity *placed =
        index >= MAX_PLAYERS && index < world->first_spare ? &world->as_placed[index] : NULL;
    const EntityType *type = entity_type(world, entity);
    return has_valid_identity(entity, placed, index) && (entity->side == 1 || entity->side == -1) &&
           is_valid_body(world, &entity->body, placed ? placed->body.size : type->size) &&
           is_valid_animator(&entity->animator, type->animator) &&
           has_valid_fields(schema, entity, placed, is_exact);
}

bool joint_is_valid(const Joint *joint) {
    return joint->length >= 0 && joint->damping >= 0 &&
           (joint->period == 0 || joint->period >= SHORTEST_PERIOD) &&
           vec_length(joint->anchor) <= LONGEST_ARM &&
           (joint->other == NO_BODY || vec_length(joint->other_anchor) <= LONGEST_ARM);
}
