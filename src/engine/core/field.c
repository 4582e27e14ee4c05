#include "core/field.h"

#include <assert.h>
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "core/hash.h"
#include "core/limits.h"

const Field VEC_FIELDS[] = {{FIELD(Vec2, x)}, {FIELD(Vec2, y)}, {0}};

FieldWalk field_walk(const Field *table) { return (FieldWalk){.leaf.index = -1, .path = {table}}; }

static int item_count(const Field *field) { return field->count ? field->count : 1; }

static size_t item_offset(const Field *field, int item) {
    return field->offset + (size_t)item * field->size;
}

static void describe_leaf(FieldWalk *walk) {
    FieldLeaf leaf = {.field = walk->path[walk->depth], .index = walk->leaf.index};
    for (int depth = 0; depth <= walk->depth; depth++) {
        const Field *field = walk->path[depth];
        size_t used = strlen(leaf.name);
        if (used && *field->name) strncat(leaf.name, ".", sizeof leaf.name - ++used);
        strncat(leaf.name, field->name, sizeof leaf.name - 1 - strlen(leaf.name));
        used = strlen(leaf.name);
        if (field->count)
            snprintf(leaf.name + used, sizeof leaf.name - used, "[%d]", walk->items[depth]);
        leaf.offset += item_offset(field, walk->items[depth]);
        leaf.flags |= field->flags;
        if (field->precision > 0) leaf.precision = field->precision;
    }
    walk->leaf = leaf;
}

static void step_past(FieldWalk *walk) {
    if (++walk->items[walk->depth] < item_count(walk->path[walk->depth])) return;
    walk->items[walk->depth] = 0;
    walk->path[walk->depth]++;
}

/* Goes on to the next leaf, without the work of describing it. */
static bool advance(FieldWalk *walk) {
    if (!walk->path[0]) return false;
    if (walk->leaf.index >= 0) step_past(walk);
    for (;;) {
        const Field *field = walk->path[walk->depth];
        if (!field->name) {
            if (walk->depth == 0) return false;
            walk->depth--;
            step_past(walk);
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

int fields_count(const Field *table) {
    FieldWalk walk = field_walk(table);
    while (advance(&walk)) continue;
    return walk.leaf.index + 1;
}

/* Describing a leaf is slow, so most are ruled out by the first and last parts of their names. */
bool field_find(const Field *table, const char *name, FieldLeaf *leaf) {
    int initial = tolower((unsigned char)*name);
    for (FieldWalk walk = field_walk(table); advance(&walk);) {
        const Field *field = walk.path[walk.depth];
        const char *first = walk.path[0]->name;
        if (*first && tolower((unsigned char)*first) != initial) continue;
        if (!field->count && !text_ends_with(name, field->name)) continue;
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

double field_number(const FieldLeaf *leaf, const void *owner) {
    return number_at(leaf->field->type, (const char *)owner + leaf->offset);
}

ShortText field_text(const FieldLeaf *leaf, const void *owner) {
    const Field *field = leaf->field;
    const void *value = (const char *)owner + leaf->offset;
    double number = number_at(field->type, value);
    if (field->type == FIELD_BOOL) return text_format("%s", number != 0 ? "true" : "false");
    if (field->type == FIELD_BITS) return text_format("%" PRIu64, *(const uint64_t *)value);
    if (field->type == FIELD_TEXT) return text_format("%s", (const char *)value);
    return field->choices ? text_format("%s", field->choices[(int)number])
                          : text_from_number(number);
}

static bool read_bool(const FieldLeaf *leaf, bool *value, const char *text, FileLocation location,
                      Problems *problems) {
    static const char *const NO_YES[] = {"false", "true", "no", "yes", "off", "on", "0", "1", NULL};
    int index = text_index(text, NO_YES);
    if (index < 0)
        return fail(problems, location, "%s must be true or false, not '%s'", leaf->name, text);
    *value = index % 2;
    return true;
}

static bool read_choice(const FieldLeaf *leaf, int *value, const char *text, FileLocation location,
                        Problems *problems) {
    const char *const *choices = leaf->field->choices;
    int index = text_index(text, choices);
    if (index >= 0) {
        *value = index;
        return true;
    }
    ShortText all = text_format("%s", choices[0]);
    for (int i = 1; choices[i]; i++) all = text_format("%s, %s", all.text, choices[i]);
    NameSuggestion nearest = suggestion_for(text);
    suggestion_consider_all(&nearest, choices);
    return fail(problems, location, "%s cannot be '%s'%s (choices: %s)", leaf->name, text,
                suggestion_hint(&nearest).text, all.text);
}

static bool read_number(const FieldLeaf *leaf, void *value, const char *text, FileLocation location,
                        Problems *problems) {
    const Field *field = leaf->field;
    const char *unit = field->unit ? field->unit : "";
    double number;
    if (!text_read_number(text, &number, leaf->name, location, problems)) return false;
    if (number < field->min || number > field->max)
        return fail(problems, location,
                    "%s is %s, out of range: it must be from %.10g to %.10g%s%s", leaf->name, text,
                    field->min, field->max, *unit ? " " : "", unit);
    if (field->type == FIELD_REAL) *(double *)value = number;
    else if (number != floor(number))
        return fail(problems, location, "%s must be a whole number, not %s", leaf->name, text);
    else if (field->type == FIELD_BITS) *(uint64_t *)value = (uint64_t)number;
    else *(int *)value = (int)number;
    return true;
}

static bool check_items(const FieldLeaf *leaf, const char *text, FileLocation location,
                        Problems *problems) {
    const Field *field = leaf->field;
    for (const char *rest = text; *rest;) {
        ShortText typed = text_next_item(&rest), all = {""};
        const char *item = typed.text;
        int index = 0;
        NameSuggestion nearest = suggestion_for(item);
        for (; field->item_name(index) && !text_is(item, field->item_name(index)); index++) {
            suggestion_consider(&nearest, field->item_name(index));
            text_add_item(&all, field->item_name(index));
        }
        if (*item && !field->item_name(index))
            return fail(problems, location, "%s cannot list '%s'%s (choices: %s)", leaf->name, item,
                        suggestion_hint(&nearest).text, all.text);
    }
    return true;
}

bool field_read(const FieldLeaf *leaf, void *owner, const char *text, FileLocation location,
                Problems *problems) {
    const Field *field = leaf->field;
    void *value = (char *)owner + leaf->offset;
    if (field->type == FIELD_BOOL) return read_bool(leaf, value, text, location, problems);
    if (field->choices) return read_choice(leaf, value, text, location, problems);
    if (field->type != FIELD_TEXT) return read_number(leaf, value, text, location, problems);
    if (strlen(text) >= field->size)
        return fail(problems, location, "%s may be %zu bytes long at most", leaf->name,
                    field->size - 1);
    if (field->item_name && !check_items(leaf, text, location, problems)) return false;
    memset(value, 0, field->size);
    memcpy(value, text, strlen(text) + 1);
    return true;
}

bool field_restore(const FieldLeaf *leaf, void *owner, const char *text, FileLocation location,
                   Problems *problems) {
    Field field = *leaf->field;
    FieldLeaf ranged = *leaf;
    ranged.field = &field;
    if (field.type == FIELD_BITS)
        return text_read_seed(text, (uint64_t *)(void *)((char *)owner + leaf->offset), location,
                              problems);
    if (field.min == field.max) {
        field.min = field.type == FIELD_INT ? INT32_MIN : -HUGE_VAL;
        field.max = field.type == FIELD_INT ? INT32_MAX : HUGE_VAL;
    }
    return field_read(&ranged, owner, text, location, problems);
}

void fields_reset(const Field *table, void *owner) {
    for (const Field *field = table; field && field->name; field++) {
        for (int item = 0; item < item_count(field); item++) {
            FieldLeaf leaf = {.field = field, .offset = item_offset(field, item)};
            if (field->members) fields_reset(field->members, (char *)owner + leaf.offset);
            if (!field->initial) continue;
            Problems problems = {0};
            field_read(&leaf, owner, field->initial, NO_LOCATION, &problems);
            assert(problems.errors == 0 && "a field's initial value is outside its own range");
        }
    }
}

static uint64_t hash_value(uint64_t hash, FieldType type, const void *value) {
    if (type == FIELD_TEXT) return hash_text(hash, value);
    if (type == FIELD_BITS) return hash_bits(hash, *(const uint64_t *)value);
    return hash_real(hash, number_at(type, value));
}

static bool is_zero(FieldType type, const void *value) {
    return type == FIELD_TEXT ? !*(const char *)value : number_at(type, value) == 0;
}

/* What a table's fields take over from the structs and arrays around them. */
typedef struct HashScope {
    unsigned without, flags;
    uint64_t items; /* the array indices that lead to the table, mixed into one number */
} HashScope;

static uint64_t hash_table(uint64_t hash, const Field *table, const void *owner, HashScope outer) {
    for (const Field *field = table; field && field->name; field++) {
        if (field->flags & outer.without) continue;
        for (int item = 0; item < item_count(field); item++) {
            const void *value = (const char *)owner + item_offset(field, item);
            HashScope scope = {outer.without, outer.flags | field->flags,
                               outer.items * ENTITY_STATE_BYTES + (uint64_t)item};
            if (field->type == FIELD_STRUCT) {
                hash = hash_table(hash, field->members, value, scope);
            } else if (!(scope.flags & FIELD_OMIT_ZERO)) {
                hash = hash_value(hash, field->type, value);
            } else if (!is_zero(field->type, value)) {
                /* With its name and index, or {1, 0} and {0, 1} would have the same hash. */
                hash = hash_bits(hash_text(hash, field->name), scope.items);
                hash = hash_value(hash, field->type, value);
            }
        }
    }
    return hash;
}

uint64_t fields_hash(uint64_t hash, const Field *table, const void *owner, unsigned without) {
    return hash_table(hash, table, owner, (HashScope){.without = without});
}

uint64_t fields_hash_changes(const Field *table, const void *owner, const void *before,
                             unsigned without) {
    uint64_t sum = 0;
    for (const Field *field = table; field && field->name; field++) {
        for (int item = 0; item < item_count(field) && !(field->flags & without); item++) {
            const void *now = (const char *)owner + item_offset(field, item),
                       *then = (const char *)before + item_offset(field, item);
            if (memcmp(now, then, field->size) == 0) continue;
            uint64_t change = 0;
            if (field->type == FIELD_STRUCT)
                change = fields_hash_changes(field->members, now, then, without);
            else if (hash_value(0, field->type, now) != hash_value(0, field->type, then))
                change = hash_value(0, field->type, now);
            if (change)
                sum += hash_text(field->count ? hash_int(change, item) : change, field->name);
        }
    }
    return sum;
}
