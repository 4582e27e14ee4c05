#include "core/field.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "core/hash.h"

const Field VEC_FIELDS[] = {{FIELD(Vec2, x)}, {FIELD(Vec2, y)}, {0}};

FieldWalk field_walk(const Field *table) { return (FieldWalk){.leaf.index = -1, .path = {table}}; }

static void describe_leaf(FieldWalk *walk) {
    Leaf leaf = {.field = walk->path[walk->depth], .index = walk->leaf.index};
    for (int depth = 0; depth <= walk->depth; depth++) {
        const Field *field = walk->path[depth];
        size_t used = strlen(leaf.name);
        if (used && *field->name) strncat(leaf.name, ".", sizeof leaf.name - ++used);
        strncat(leaf.name, field->name, sizeof leaf.name - 1 - strlen(leaf.name));
        leaf.offset += field->offset;
        leaf.flags |= field->flags;
        if (field->precision > 0) leaf.precision = field->precision;
    }
    walk->leaf = leaf;
}

/* Goes on to the next leaf, without the work of describing it. */
static bool advance(FieldWalk *walk) {
    if (!walk->path[0]) return false;
    if (walk->leaf.index >= 0) walk->path[walk->depth]++;
    for (;;) {
        const Field *field = walk->path[walk->depth];
        if (!field->name) {
            if (walk->depth == 0) return false;
            walk->path[--walk->depth]++;
        } else if (field->type == FIELD_STRUCT) {
            assert(walk->depth + 1 < COUNT_OF(walk->path));
            walk->path[++walk->depth] = field->members;
        } else {
            walk->leaf.index++;
            return true;
        }
    }
}

bool field_next(FieldWalk *walk) {
    if (!advance(walk)) return false;
    describe_leaf(walk);
    return true;
}

bool field_find(const Field *table, const char *name, Leaf *leaf) {
    for (FieldWalk walk = field_walk(table); advance(&walk);) {
        if (!text_ends_with(name, walk.path[walk.depth]->name)) continue;
        describe_leaf(&walk);
        if (!text_is(name, walk.leaf.name)) continue;
        *leaf = walk.leaf;
        return true;
    }
    return false;
}

static double number_at(FieldType type, const void *value) {
    switch (type) {
    case FIELD_BOOL: return *(const bool *)value;
    case FIELD_INT: return *(const int *)value;
    case FIELD_BITS: return (double)*(const uint64_t *)value;
    case FIELD_REAL: return *(const double *)value;
    default: return 0;
    }
}

double field_number(const Leaf *leaf, const void *owner) {
    return number_at(leaf->field->type, (const char *)owner + leaf->offset);
}

Words field_text(const Leaf *leaf, const void *owner) {
    const Field *field = leaf->field;
    const void *value = (const char *)owner + leaf->offset;
    double number = number_at(field->type, value);
    if (field->type == FIELD_BOOL) return words("%s", number != 0 ? "true" : "false");
    if (field->type == FIELD_BITS) return words("%" PRIu64, *(const uint64_t *)value);
    if (field->type == FIELD_TEXT) return words("%s", (const char *)value);
    return field->choices ? words("%s", field->choices[(int)number]) : text_from_number(number);
}

static bool read_bool(const Leaf *leaf, bool *value, const char *text, Place place,
                      Problems *problems) {
    static const char *const NO_YES[] = {"false", "true", "no", "yes", "off", "on", "0", "1", NULL};
    int index = text_index(text, NO_YES);
    if (index < 0)
        return fail(problems, place, "%s must be true or false, not '%s'", leaf->name, text);
    *value = index % 2;
    return true;
}

static bool read_choice(const Leaf *leaf, int *value, const char *text, Place place,
                        Problems *problems) {
    const char *const *choices = leaf->field->choices;
    int index = text_index(text, choices);
    if (index >= 0) {
        *value = index;
        return true;
    }
    Words all = words("%s", choices[0]);
    for (int i = 1; choices[i]; i++) all = words("%s, %s", all.text, choices[i]);
    Nearest nearest = nearest_to(text);
    nearest_offer_all(&nearest, choices);
    return fail(problems, place, "%s cannot be '%s'%s (choices: %s)", leaf->name, text,
                nearest_hint(&nearest).text, all.text);
}

static bool read_number(const Leaf *leaf, void *value, const char *text, Place place,
                        Problems *problems) {
    const Field *field = leaf->field;
    const char *unit = field->unit ? field->unit : "";
    double number;
    if (!text_read_number(text, &number, leaf->name, place, problems)) return false;
    if (number < field->min || number > field->max)
        return fail(problems, place, "%s is %s, out of range: it must be from %.10g to %.10g%s%s",
                    leaf->name, text, field->min, field->max, *unit ? " " : "", unit);
    if (field->type == FIELD_REAL) *(double *)value = number;
    else if (number != floor(number))
        return fail(problems, place, "%s must be a whole number, not %s", leaf->name, text);
    else if (field->type == FIELD_BITS) *(uint64_t *)value = (uint64_t)number;
    else *(int *)value = (int)number;
    return true;
}

bool field_read(const Leaf *leaf, void *owner, const char *text, Place place, Problems *problems) {
    const Field *field = leaf->field;
    void *value = (char *)owner + leaf->offset;
    if (field->type == FIELD_BOOL) return read_bool(leaf, value, text, place, problems);
    if (field->choices) return read_choice(leaf, value, text, place, problems);
    if (field->type != FIELD_TEXT) return read_number(leaf, value, text, place, problems);
    if (strlen(text) >= field->size)
        return fail(problems, place, "%s may be %zu bytes long at most", leaf->name,
                    field->size - 1);
    memset(value, 0, field->size);
    memcpy(value, text, strlen(text) + 1);
    return true;
}

void fields_reset(const Field *table, void *owner) {
    for (const Field *field = table; field && field->name; field++) {
        if (field->members) fields_reset(field->members, (char *)owner + field->offset);
        if (!field->initial) continue;
        Problems problems = {0};
        Leaf leaf = {.field = field, .offset = field->offset};
        field_read(&leaf, owner, field->initial, NO_PLACE, &problems);
        assert(problems.errors == 0 && "a field's initial value is outside its own range");
    }
}

static uint64_t hash_value(uint64_t hash, FieldType type, const void *value) {
    if (type == FIELD_TEXT) return hash_text(hash, value);
    if (type == FIELD_BITS) return hash_bits(hash, *(const uint64_t *)value);
    return hash_real(hash, number_at(type, value));
}

uint64_t fields_hash(uint64_t hash, const Field *table, const void *owner, unsigned without) {
    for (const Field *field = table; field && field->name; field++) {
        if (field->flags & without) continue;
        const void *value = (const char *)owner + field->offset;
        hash = field->type == FIELD_STRUCT ? fields_hash(hash, field->members, value, without)
                                           : hash_value(hash, field->type, value);
    }
    return hash;
}

uint64_t fields_hash_changes(const Field *table, const void *owner, const void *before,
                             unsigned without) {
    uint64_t sum = 0;
    for (const Field *field = table; field && field->name; field++) {
        const void *now = (const char *)owner + field->offset,
                   *then = (const char *)before + field->offset;
        if (field->flags & without || memcmp(now, then, field->size) == 0) continue;
        uint64_t change = 0;
        if (field->type == FIELD_STRUCT)
            change = fields_hash_changes(field->members, now, then, without);
        else if (hash_value(0, field->type, now) != hash_value(0, field->type, then))
            change = hash_value(0, field->type, now);
        if (change) sum += hash_text(change, field->name);
    }
    return sum;
}
