#include "content/tuning/upgrades.h"

#include <string.h>

#include "content/ini.h"
#include "core/hash.h"
#include "core/hash_map.h"
#include "core/maths.h"
#include "core/os.h"

#define SECTION_START "upgrade."
enum { UPGRADES_VERSION = 1 };

static const Field OWN_FIELDS[] = {
    {FIELD(Upgrade, title), .initial = ""},
    {FIELD(Upgrade, text), .initial = ""},
    {FIELD(Upgrade, price), SETTING("10", 0, 1000000, "")},
    {0},
};

/* ---- Applying ---- */

const Upgrade *tuning_upgrade(const Tuning *tuning, int index) {
    return tuning->upgrades && index < tuning->upgrades->count ? &tuning->upgrades->items[index]
                                                               : NULL;
}

static int index_of(const Upgrades *upgrades, const char *name) {
    for (int i = 0; upgrades && i < upgrades->count; i++)
        if (text_is(upgrades->items[i].name, name)) return i;
    return -1;
}

const Upgrade *tuning_upgrade_named(const Tuning *tuning, const char *name) {
    int index = index_of(tuning->upgrades, name);
    return index < 0 ? NULL : tuning_upgrade(tuning, index);
}

bool tuning_check_upgrades(const Tuning *tuning, const char *list, FileLocation location,
                           Problems *problems) {
    for (const char *rest = list; *rest;) {
        ShortText item = text_next_item(&rest);
        NameSuggestion nearest = suggestion_for(item.text);
        if (!*nearest.typed || tuning_upgrade_named(tuning, nearest.typed)) continue;
        for (int i = 0; tuning_upgrade(tuning, i); i++)
            suggestion_consider(&nearest, tuning_upgrade(tuning, i)->name);
        return fail(problems, location, UPGRADES_FILE " has no upgrade '%s'%s", nearest.typed,
                    suggestion_hint(&nearest).text);
    }
    return true;
}

static void apply(Tuning *tuning, const TuningRules *rules, const UpgradeChange *change) {
    FieldLeaf leaf;
    if (!tuning_find(rules, tuning, change->key, &leaf)) return;
    ShortText value = text_format("%s", change->value);
    double amount;
    if (change->kind != CHANGE_SET && text_to_number(change->value, &amount)) {
        double now = field_number(&leaf, tuning);
        now = change->kind == CHANGE_ADD ? now + amount : now * amount;
        if (leaf.field->type == FIELD_INT) now = floor(now + 0.5);
        value = text_from_number(clamp(now, leaf.field->min, leaf.field->max));
    }
    field_read(&leaf, tuning, value.text, NO_LOCATION, &(Problems){0}); /* checked by read_change */
}

static void apply_chosen(Tuning *tuning, const TuningRules *rules, const Upgrades *upgrades,
                         const bool *is_chosen) {
    for (ChangeKind kind = CHANGE_SET; kind <= CHANGE_MULTIPLY; kind++)
        for (int i = 0; i < upgrades->change_count; i++)
            if (upgrades->changes[i].kind == kind && is_chosen[upgrades->changes[i].upgrade])
                apply(tuning, rules, &upgrades->changes[i]);
}

void tuning_apply_upgrades(Tuning *tuning, const TuningRules *rules, const char *list,
                           const char *other_list) {
    const Upgrades *upgrades = tuning->upgrades;
    if (!upgrades || (!*list && !*other_list)) return;
    bool is_chosen[MAX_UPGRADES];
    for (int i = 0; i < upgrades->count; i++)
        is_chosen[i] = text_lists(list, upgrades->items[i].name) ||
                       text_lists(other_list, upgrades->items[i].name);
    apply_chosen(tuning, rules, upgrades, is_chosen);
}

uint64_t upgrades_hash(const Upgrades *upgrades) {
    uint64_t hash = 0;
    for (int i = 0; i < upgrades->count; i++)
        hash = hash_int(hash_text(hash, upgrades->items[i].name), upgrades->items[i].price);
    for (int i = 0; i < upgrades->change_count; i++) {
        const UpgradeChange *change = &upgrades->changes[i];
        hash = hash_int(hash_int(hash, change->upgrade), (int)change->kind);
        hash = hash_text(hash_text(hash, change->key), change->value);
    }
    return hash;
}

/* ---- Reading ---- */

typedef struct UpgradeReader {
    IniReader ini;
    Upgrades *upgrades;
    const TuningRules *rules;
    const Tuning *tuning;
    Problems *problems;
    HashMap line_of; /* by the hash of each key that has been read, with its section */
} UpgradeReader;

/* A game keeps the names of those that were found in one list, so all of them must fit in it. */
static bool has_room_for(const Upgrades *upgrades, const char *name) {
    size_t bytes = strlen(name) + 1;
    for (int i = 0; i < upgrades->count; i++) bytes += strlen(upgrades->items[i].name) + 2;
    return bytes <= UPGRADE_LIST_BYTES;
}

/* The index of the current section's upgrade, which is added if it is new; or -1 after an error. */
static int find_section(UpgradeReader *reader) {
    Upgrades *upgrades = reader->upgrades;
    FileLocation location = reader->ini.lines.location;
    const char *section = reader->ini.section.text, *name = section + strlen(SECTION_START);
    if (!text_is(text_format("%.*s", (int)strlen(SECTION_START), section).text, SECTION_START)) {
        fail(reader->problems, location, "expected a section [" SECTION_START "NAME], not [%s]",
             section);
        return -1;
    }
    int index = index_of(upgrades, name);
    if (index >= 0) return index;
    if (upgrades->count == MAX_UPGRADES || !has_room_for(upgrades, name)) {
        fail(reader->problems, location,
             "over the limit of %d upgrades, whose names with commas between have %d letters",
             MAX_UPGRADES, UPGRADE_LIST_BYTES - 1);
        return -1;
    }
    if (!kind_check_new(name, 0, 1, location, reader->problems)) return -1;
    Upgrade *upgrade = &upgrades->items[upgrades->count];
    *upgrade = (Upgrade){.line = location.line};
    fields_reset(OWN_FIELDS, upgrade);
    snprintf(upgrade->name, sizeof upgrade->name, "%s", name);
    snprintf(upgrade->title, sizeof upgrade->title, "%s", name);
    return upgrades->count++;
}

static bool find_key(const UpgradeReader *reader, const char *key, FieldLeaf *leaf) {
    FileLocation location = reader->ini.lines.location;
    if (tuning_find(reader->rules, reader->tuning, key, leaf))
        return !text_starts_with(leaf->name, "world.") ||
               fail(reader->problems, location, "an upgrade cannot change %s", leaf->name);
    NameSuggestion nearest = suggestion_for(key);
    for (const Field *field = OWN_FIELDS; field->name; field++)
        suggestion_consider(&nearest, field->name);
    for (TuningWalk walk = tuning_walk(reader->rules, reader->tuning); tuning_next(&walk);)
        suggestion_consider(&nearest, walk.leaf.name);
    return fail(reader->problems, location, "unknown tuning key '%s'%s", key,
                suggestion_hint(&nearest).text);
}

static bool check_value(const UpgradeReader *reader, const FieldLeaf *leaf, ChangeKind kind,
                        const char *value) {
    FileLocation location = reader->ini.lines.location;
    if (strlen(value) >= KIND_NAME_BYTES)
        return fail(reader->problems, location, "an upgrade's value has at most %d letters",
                    KIND_NAME_BYTES - 1);
    const Field *field = leaf->field;
    if (kind == CHANGE_SET && *value == '-' && field->min >= 0 && field->max > 0)
        return fail(reader->problems, location, "%s cannot be set to %s; to subtract, write +%s",
                    leaf->name, value, value);
    if (kind == CHANGE_SET) {
        Tuning trial = *reader->tuning;
        return field_read(leaf, &trial, value, location, reader->problems) &&
               tuning_check_kind(&trial, leaf, &trial, location, reader->problems);
    }
    if (field->choices || (field->type != FIELD_INT && field->type != FIELD_REAL))
        return fail(reader->problems, location, "%s is no number, so it can only be set",
                    leaf->name);
    return text_read_number(value, &(double){0}, leaf->name, location, reader->problems);
}

static void read_change(UpgradeReader *reader, int upgrade, const char *key) {
    Upgrades *upgrades = reader->upgrades;
    const char *value = reader->ini.value;
    ChangeKind kind = *value == '+' ? CHANGE_ADD : *value == '*' ? CHANGE_MULTIPLY : CHANGE_SET;
    if (kind != CHANGE_SET) value += 1 + strspn(value + 1, " \t");
    FieldLeaf leaf;
    if (!find_key(reader, key, &leaf) || !check_value(reader, &leaf, kind, value)) return;
    if (upgrades->change_count == MAX_UPGRADE_CHANGES) {
        fail(reader->problems, reader->ini.lines.location, "over the limit of %d changes",
             MAX_UPGRADE_CHANGES);
        return;
    }
    UpgradeChange *change = upgrades->changes, *end = change + upgrades->change_count;
    while (change < end && (change->upgrade != upgrade || !text_is(change->key, leaf.name)))
        change++;
    upgrades->change_count += change == end;
    *change = (UpgradeChange){upgrade, kind};
    snprintf(change->key, sizeof change->key, "%s", leaf.name);
    snprintf(change->value, sizeof change->value, "%s", value);
}

static void read_setting(UpgradeReader *reader) {
    int index = find_section(reader);
    if (index < 0) return;
    const char *key = reader->ini.key.text + strlen(reader->ini.section.text) + 1;
    FileLocation location = reader->ini.lines.location;
    FieldLeaf leaf;
    bool is_own = field_find(OWN_FIELDS, key, &leaf);
    if (is_own || tuning_find(reader->rules, reader->tuning, key, &leaf)) {
        int *line = hash_map_at(&reader->line_of, hash_text((uint64_t)index, leaf.name));
        if (*line) ini_warn_of_repeat(&reader->ini, reader->ini.key.text, *line);
        *line = location.line;
    }
    if (is_own)
        field_read(&leaf, &reader->upgrades->items[index], reader->ini.value, location,
                   reader->problems);
    else if (text_ends_with(key, "+") || text_ends_with(key, "*"))
        fail(reader->problems, location, "write the %s after the =, as in 'jump.height = %s2'",
             key + strlen(key) - 1, key + strlen(key) - 1);
    else read_change(reader, index, key);
}

/* The first rule between two keys that the tuning breaks, or NULL. */
static const TuningOrder *broken_order(const TuningRules *rules, const Tuning *tuning) {
    for (const TuningOrder *order = rules->orders; order && order->lower; order++) {
        FieldLeaf lower, higher;
        if (tuning_find(rules, tuning, order->lower, &lower) &&
            tuning_find(rules, tuning, order->higher, &higher) &&
            field_number(&lower, tuning) >= field_number(&higher, tuning))
            return order;
    }
    return NULL;
}

/* Checks the rules between keys with each upgrade alone, and with all up to it together. */
static void check_orders(const UpgradeReader *reader, const char *path) {
    const Upgrades *upgrades = reader->upgrades;
    if (broken_order(reader->rules, reader->tuning)) return; /* the tuning's own fault */
    for (int trial = 0; trial < 2 * upgrades->count; trial++) {
        int last = trial % upgrades->count;
        bool is_chosen[MAX_UPGRADES], is_alone = trial == last;
        for (int i = 0; i < upgrades->count; i++) is_chosen[i] = is_alone ? i == last : i <= last;
        Tuning tuning = *reader->tuning;
        apply_chosen(&tuning, reader->rules, upgrades, is_chosen);
        const TuningOrder *order = broken_order(reader->rules, &tuning);
        if (!order) continue;
        fail(reader->problems, location_in(path, upgrades->items[last].line),
             "with '%s'%s, %s is not less than %s: %s", upgrades->items[last].name,
             is_alone ? "" : " and those above it", order->lower, order->higher, order->why);
        return;
    }
}

bool upgrades_read(Upgrades *upgrades, const char *path, const TuningRules *rules,
                   const Tuning *tuning, bool checks_orders, Problems *problems) {
    int errors = problems->errors;
    upgrades->count = upgrades->change_count = 0;
    FILE *file = os_open(path, NO_LOCATION, problems);
    if (!file) return false;
    UpgradeReader reader = {ini_from(file, path, problems), upgrades, rules, tuning, problems};
    while (ini_next(&reader.ini)) {
        if (!ini_is_version(&reader.ini)) read_setting(&reader);
        else if (!ini_check_version(&reader.ini, "upgrades", UPGRADES_VERSION)) break;
    }
    fclose(file);
    hash_map_free(&reader.line_of);
    if (checks_orders && problems->errors == errors) check_orders(&reader, path);
    return problems->errors == errors;
}
