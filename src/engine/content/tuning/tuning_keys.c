/* The keys of a tuning: the game's own, and then each kind's. */
#include <assert.h>
#include <string.h>

#include "content/tuning/tuning.h"
#include "core/hash.h"

/* Turns a leaf of the kinds' table into one of the whole tuning. */
static FieldLeaf leaf_of_kind(const TuningRules *rules, const Tuning *tuning, int kind,
                              FieldLeaf own) {
    assert(own.index < MAX_KIND_KEYS);
    FieldLeaf leaf = own;
    leaf.offset += offsetof(Tuning, kinds) + (size_t)kind * sizeof(TuningKind);
    leaf.index += MAX_TUNING_KEYS + kind * MAX_KIND_KEYS;
    snprintf(leaf.name, sizeof leaf.name, "%.8s.%s.%.28s", rules->kinds->section,
             tuning->kinds[kind].name, own.name);
    return leaf;
}

TuningWalk tuning_walk(const TuningRules *rules, const Tuning *tuning) {
    return (TuningWalk){
        .rules = rules, .tuning = tuning, .kind = NO_KIND, .fields = field_walk(rules->fields)};
}

bool tuning_next(TuningWalk *walk) {
    while (!field_next(&walk->fields)) {
        if (++walk->kind >= walk->tuning->kind_count) return false;
        walk->fields = field_walk(walk->rules->kinds->fields);
    }
    walk->leaf = walk->kind == NO_KIND
                     ? walk->fields.leaf
                     : leaf_of_kind(walk->rules, walk->tuning, walk->kind, walk->fields.leaf);
    return true;
}

static uint64_t hash_of(const TuningRules *rules, const Tuning *tuning) {
    uint64_t hash = fields_hash(tuning->upgrades_hash, rules->fields, tuning, 0);
    for (int i = 0; i < tuning->kind_count; i++)
        hash = fields_hash(hash_text(hash, tuning->kinds[i].name), rules->kinds->fields,
                           tuning->kinds[i].bytes, 0);
    return hash;
}

bool tuning_is_same(const TuningRules *rules, const Tuning *one, const Tuning *other) {
    return hash_of(rules, one) == hash_of(rules, other);
}

int tuning_kind_named(const Tuning *tuning, const char *name) {
    for (int i = 0; i < tuning->kind_count; i++)
        if (text_is(tuning->kinds[i].name, name)) return i;
    return NO_KIND;
}

bool kind_split_key(const KindRules *kinds, const char *key, ShortText *name, FieldLeaf *own) {
    if (!kinds) return false;
    size_t length = strlen(kinds->section);
    if (!text_starts_with(key, kinds->section) || key[length] != '.') return false;
    const char *start = key + length + 1, *dot = strrchr(start, '.');
    if (!dot) return false;
    name->text[0] = '\0';
    strncat(name->text, start, (size_t)lesser_int((int)(dot - start), sizeof name->text - 1));
    return field_find(kinds->fields, dot + 1, own);
}

bool kind_check_new(const char *name, int count, int limit, FileLocation location,
                    Problems *problems) {
    static const char LETTERS[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    size_t length = strlen(name);
    if (length == 0 || length >= KIND_NAME_BYTES || strspn(name, LETTERS) != length)
        return fail(problems, location, "such a name is 1 to %d letters, digits, _ or -, not '%s'",
                    KIND_NAME_BYTES - 1, name);
    return count < limit ||
           fail(problems, location, "'%s' is over the limit of %d kinds", name, limit);
}

bool tuning_find(const TuningRules *rules, const Tuning *tuning, const char *key, FieldLeaf *leaf) {
    ShortText name;
    if (!kind_split_key(rules->kinds, key, &name, leaf))
        return field_find(rules->fields, key, leaf);
    int kind = tuning_kind_named(tuning, name.text);
    if (kind != NO_KIND) *leaf = leaf_of_kind(rules, tuning, kind, *leaf);
    return kind != NO_KIND;
}

bool tuning_make_kind(TuningDraft *draft, const char *key, FileLocation location,
                      Problems *problems) {
    Tuning *tuning = &draft->values;
    ShortText name;
    FieldLeaf own;
    if (!kind_split_key(draft->rules->kinds, key, &name, &own) ||
        tuning_kind_named(tuning, name.text) != NO_KIND)
        return true;
    if (!kind_check_new(name.text, tuning->kind_count, MAX_SHOT_KINDS, location, problems))
        return false;
    TuningKind *kind = &tuning->kinds[tuning->kind_count++];
    memcpy(kind->name, name.text, strlen(name.text));
    fields_reset(draft->rules->kinds->fields, kind->bytes);
    return true;
}

bool tuning_check_kind(const Tuning *tuning, const FieldLeaf *leaf, const void *owner,
                       FileLocation location, Problems *problems) {
    if (!(leaf->flags & FIELD_KIND)) return true;
    ShortText name = field_text(leaf, owner);
    if (!*name.text || tuning_kind_named(tuning, name.text) != NO_KIND) return true;
    NameSuggestion nearest = suggestion_for(name.text);
    for (int i = 0; i < tuning->kind_count; i++)
        suggestion_consider(&nearest, tuning->kinds[i].name);
    return fail(problems, location, "%s is '%s', and there is no such kind of shot%s", leaf->name,
                name.text, suggestion_hint(&nearest).text);
}
