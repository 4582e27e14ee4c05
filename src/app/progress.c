#include "app/progress.h"

#include <inttypes.h>
#include <stdlib.h>

#include "content/json.h"
#include "core/maths.h"

enum { PROGRESS_VERSION = 1 };

/* In a level's entry: the rules of its "seconds", and its times under other rules. */
#define RULES_KEY "rules"
#define OTHER_TIMES_KEY "other_times"

Words rules_text(Rules rules) { return words("%016" PRIx64, rules); }

static Rules rules_from(const char *text) {
    return text ? strtoull(text, NULL, 16) : UNKNOWN_RULES;
}

static bool unpack(json_t *entry, LevelRecord *record) {
    *record =
        (LevelRecord){.is_finished = true,
                      .rules = rules_from(json_string_value(json_object_get(entry, RULES_KEY)))};
    return json_unpack(entry, "{sF si si}", "seconds", &record->seconds, "coins", &record->coins,
                       "gems", &record->gems) == 0 &&
           record->seconds >= 0 && record->coins >= 0 && record->gems >= 0;
}

static bool check(json_t *root, Place place, Problems *problems) {
    json_t *version = json_object_get(root, "version"), *levels = json_object_get(root, "levels"),
           *entry;
    if (json_is_number(version) && json_number_value(version) != PROGRESS_VERSION)
        return fail(problems, place, "this is progress version %g, and this build reads version %d",
                    json_number_value(version), PROGRESS_VERSION);
    if (!json_is_number(version) || !json_is_object(levels))
        return fail(problems, place, "expected 'version' and 'levels'");
    const char *name;
    json_object_foreach(levels, name, entry) {
        if (!unpack(entry, &(LevelRecord){0}))
            return fail(problems, place,
                        "expected 'seconds', 'coins' and 'gems', none negative, for '%s'", name);
    }
    return true;
}

json_t *progress_read(const char *path, Problems *problems) {
    Arena arena = {0};
    Bytes bytes = os_read(&arena, path, NO_PLACE, problems);
    json_t *root = bytes.data ? json_parse(bytes, path, problems) : NULL;
    arena_free(&arena);
    if (!root || check(root, place_in(path, 0), problems)) return root;
    json_decref(root);
    return NULL;
}

static json_t *levels_of(json_t *root) { return json_object_get(root, "levels"); }

/* What the file holds; NULL if it is missing, or is bad and has been kept aside. */
static json_t *read_stored(Stored *file, Problems *problems) {
    Problems flaws = {0};
    stored_accept(file);
    json_t *root = stored_exists(file) ? progress_read(file->path.text, &flaws) : NULL;
    if (flaws.errors) stored_keep_aside(file, &flaws, problems);
    return root;
}

Progress progress_load(const char *folder, Problems *problems) {
    Progress progress = {.file = stored_in(folder, PROGRESS_FILE)};
    progress.root = read_stored(&progress.file, problems);
    if (!progress.root)
        progress.root = json_pack("{si s{}}", "version", PROGRESS_VERSION, "levels");
    return progress;
}

void progress_free(Progress *progress) { json_decref(progress->root); }

/* ---- One level ---- */

LevelRecord progress_first(const Progress *progress, const char *level) {
    LevelRecord record;
    return unpack(json_object_get(levels_of(progress->root), level), &record) ? record
                                                                              : (LevelRecord){0};
}

static json_t *other_times_of(const Progress *progress, const char *level) {
    return json_object_get(json_object_get(levels_of(progress->root), level), OTHER_TIMES_KEY);
}

/* 0 for none. */
static double other_time(const Progress *progress, const char *level, Rules rules) {
    json_t *time = json_object_get(other_times_of(progress, level), rules_text(rules).text);
    return greater(0, json_number_value(time));
}

LevelRecord progress_of(const Progress *progress, const char *level, Rules rules) {
    LevelRecord record = progress_first(progress, level);
    double other = other_time(progress, level, rules);
    if (record.rules == rules || (record.rules == UNKNOWN_RULES && other == 0)) return record;
    record.seconds = other;
    record.rules = rules;
    return record;
}

static double best_of(double seconds, double other) {
    return seconds > 0 && (other == 0 || seconds < other) ? seconds : other;
}

/* Keys that this build does not know stay as they are. */
static void set_first(Progress *progress, const char *level, LevelRecord record) {
    json_t *levels = levels_of(progress->root);
    if (!json_object_get(levels, level)) json_object_set_new(levels, level, json_object());
    json_t *entry = json_object_get(levels, level);
    json_object_update_new(entry, json_pack("{sf si si}", "seconds", record.seconds, "coins",
                                            record.coins, "gems", record.gems));
    if (record.rules != UNKNOWN_RULES)
        json_object_set_new(entry, RULES_KEY, json_string(rules_text(record.rules).text));
}

static void add_other_time(Progress *progress, const char *level, Rules rules, double seconds) {
    if (!json_is_object(other_times_of(progress, level)))
        json_object_set_new(json_object_get(levels_of(progress->root), level), OTHER_TIMES_KEY,
                            json_object());
    json_object_set_new(other_times_of(progress, level), rules_text(rules).text,
                        json_real(best_of(seconds, other_time(progress, level, rules))));
}

void progress_add(Progress *progress, const char *level, LevelRecord run) {
    LevelRecord first = progress_first(progress, level);
    first.coins = greater_int(first.coins, run.coins);
    first.gems = greater_int(first.gems, run.gems);
    if (first.seconds == 0 && run.seconds > 0) first.rules = run.rules;
    if (first.rules == run.rules) first.seconds = best_of(run.seconds, first.seconds);
    set_first(progress, level, first);
    if (first.rules != run.rules && run.seconds > 0)
        add_other_time(progress, level, run.rules, run.seconds);
}

void progress_identify(Progress *progress, const char *level, Rules rules) {
    LevelRecord first = progress_first(progress, level);
    first.rules = rules;
    first.seconds = best_of(other_time(progress, level, rules), first.seconds);
    json_object_del(other_times_of(progress, level), rules_text(rules).text);
    set_first(progress, level, first);
}

/* ---- Saving ---- */

static void add_all(Progress *progress, const Progress *from) {
    const char *level, *rules;
    json_t *entry, *time;
    json_object_foreach(levels_of(from->root), level, entry) {
        LevelRecord record = progress_first(from, level), known = progress_first(progress, level);
        /* The other copy may have found out the rules of a time that both have loaded. */
        if (record.rules == UNKNOWN_RULES && known.seconds > 0) record.rules = known.rules;
        progress_add(progress, level, record);
        json_object_foreach(other_times_of(from, level), rules, time) {
            record.rules = rules_from(rules);
            record.seconds = greater(0, json_number_value(time));
            progress_add(progress, level, record);
        }
    }
}

/* Ours is added to the file's and not the reverse, so both copies agree on which rules came first.
 */
void progress_refresh(Progress *progress, Problems *problems) {
    json_t *saved =
        stored_has_changed(&progress->file) ? read_stored(&progress->file, problems) : NULL;
    if (!saved) return;
    Progress ours = {progress->root};
    progress->root = saved;
    add_all(progress, &ours);
    progress_free(&ours);
}

bool progress_save(Progress *progress, Problems *problems) {
    progress_refresh(progress, problems);
    AtomicFile atomic;
    if (!stored_begin(&progress->file, &atomic, problems)) return false;
    json_dumpf(progress->root, atomic.file, JSON_INDENT(2));
    fputc('\n', atomic.file);
    return stored_finish(&progress->file, &atomic, problems);
}
