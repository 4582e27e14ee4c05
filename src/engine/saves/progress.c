#include "saves/progress.h"

#include <inttypes.h>
#include <stdlib.h>

#include "content/json.h"
#include "core/maths.h"
#include "core/vec.h"

enum { PROGRESS_VERSION = 1 };

/* Keys of a level's entry: the rules that its "seconds" was set under, and its best times under
 * other rules. */
#define RULES_KEY "rules"
#define OTHER_TIMES_KEY "other_times"

ShortText rules_text(RulesHash rules) { return text_format("%016" PRIx64, rules); }

static RulesHash rules_from(const char *text) {
    return text ? strtoull(text, NULL, 16) : UNKNOWN_RULES;
}

static int count_of(const char *const *names) {
    int count = 0;
    while (names && names[count] && count < MAX_RECORD_COUNTS) count++;
    return count;
}

/* Returns NULL, or the key whose value is wrong. A count that is missing is 0, since the game may
 * have gained it after the file was saved. */
static const char *unpack(json_t *entry, const char *const *count_names, LevelRecord *record) {
    json_t *seconds = json_object_get(entry, "seconds");
    *record =
        (LevelRecord){true, json_number_value(seconds),
                      .rules = rules_from(json_string_value(json_object_get(entry, RULES_KEY)))};
    if (!json_is_number(seconds) || record->seconds < 0) return "seconds";
    for (int i = 0; i < count_of(count_names); i++) {
        json_t *value = json_object_get(entry, count_names[i]);
        double count = json_number_value(value);
        if ((value && !json_is_number(value)) || count != floor(clamp(count, 0, INT32_MAX)))
            return count_names[i];
        record->counts[i] = (int)count;
    }
    return NULL;
}

static bool check(json_t *root, const char *const *count_names, FileLocation location,
                  Problems *problems) {
    json_t *version = json_object_get(root, "version"), *levels = json_object_get(root, "levels"),
           *entry;
    if (json_is_number(version) && json_number_value(version) != PROGRESS_VERSION)
        return fail(problems, location,
                    "this is progress version %g, and this build reads version %d",
                    json_number_value(version), PROGRESS_VERSION);
    if (!json_is_number(version) || !json_is_object(levels))
        return fail(problems, location, "expected 'version' and 'levels'");
    const char *name;
    json_object_foreach(levels, name, entry) {
        const char *bad_key = unpack(entry, count_names, &(LevelRecord){0});
        if (bad_key)
            return fail(problems, location, "expected '%s' of '%s' to be a %s, and not negative",
                        bad_key, name, text_is(bad_key, "seconds") ? "number" : "whole number");
    }
    return true;
}

json_t *progress_read(const char *path, const char *const *count_names, Problems *problems) {
    Arena arena = {0};
    Bytes bytes = os_read(&arena, path, NO_LOCATION, problems);
    json_t *root = bytes.data ? json_parse(bytes, path, problems) : NULL;
    arena_free(&arena);
    if (!root || check(root, count_names, location_in(path, 0), problems)) return root;
    json_decref(root);
    return NULL;
}

static json_t *levels_of(json_t *root) { return json_object_get(root, "levels"); }

/* Reads the file. Returns NULL if it is missing, or if it is bad, in which case it is renamed. */
static json_t *read_stored(Progress *progress, Problems *problems) {
    SaveFile *file = &progress->file;
    Problems read_errors = {0};
    save_file_accept(file);
    json_t *root = save_file_exists(file)
                       ? progress_read(file->path.text, progress->count_names, &read_errors)
                       : NULL;
    if (read_errors.errors) save_file_move_aside(file, &read_errors, problems);
    return root;
}

Progress progress_load(const char *folder, const char *const *count_names, Problems *problems) {
    Progress progress = {.file = save_file_in(folder, PROGRESS_FILE), .count_names = count_names};
    progress.root = read_stored(&progress, problems);
    if (!progress.root)
        progress.root = json_pack("{si s{}}", "version", PROGRESS_VERSION, "levels");
    return progress;
}

void progress_free(Progress *progress) { json_decref(progress->root); }

/* ---- One level ---- */

LevelRecord progress_first(const Progress *progress, const char *level) {
    LevelRecord record;
    json_t *entry = json_object_get(levels_of(progress->root), level);
    return !unpack(entry, progress->count_names, &record) ? record : (LevelRecord){0};
}

static json_t *other_times_of(const Progress *progress, const char *level) {
    return json_object_get(json_object_get(levels_of(progress->root), level), OTHER_TIMES_KEY);
}

/* The level's time under `rules` in "other_times"; 0 for none. */
static double other_time(const Progress *progress, const char *level, RulesHash rules) {
    json_t *time = json_object_get(other_times_of(progress, level), rules_text(rules).text);
    return greater(0, json_number_value(time));
}

LevelRecord progress_of(const Progress *progress, const char *level, RulesHash rules) {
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
    json_object_set_new(entry, "seconds", json_real(record.seconds));
    for (int i = 0; i < count_of(progress->count_names); i++)
        json_object_set_new(entry, progress->count_names[i], json_integer(record.counts[i]));
    if (record.rules != UNKNOWN_RULES)
        json_object_set_new(entry, RULES_KEY, json_string(rules_text(record.rules).text));
}

static void add_other_time(Progress *progress, const char *level, RulesHash rules, double seconds) {
    if (!json_is_object(other_times_of(progress, level)))
        json_object_set_new(json_object_get(levels_of(progress->root), level), OTHER_TIMES_KEY,
                            json_object());
    json_object_set_new(other_times_of(progress, level), rules_text(rules).text,
                        json_real(best_of(seconds, other_time(progress, level, rules))));
}

void progress_add(Progress *progress, const char *level, LevelRecord run) {
    LevelRecord first = progress_first(progress, level);
    for (int i = 0; i < MAX_RECORD_COUNTS; i++)
        first.counts[i] = greater_int(first.counts[i], run.counts[i]);
    if (first.seconds == 0 && run.seconds > 0) first.rules = run.rules;
    if (first.rules == run.rules) first.seconds = best_of(run.seconds, first.seconds);
    set_first(progress, level, first);
    if (first.rules != run.rules && run.seconds > 0)
        add_other_time(progress, level, run.rules, run.seconds);
}

void progress_identify(Progress *progress, const char *level, RulesHash rules) {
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
        /* Another running copy of the game may have identified the rules of a time that both copies
         * loaded as unknown. */
        if (record.rules == UNKNOWN_RULES && known.seconds > 0) record.rules = known.rules;
        progress_add(progress, level, record);
        json_object_foreach(other_times_of(from, level), rules, time) {
            record.rules = rules_from(rules);
            record.seconds = greater(0, json_number_value(time));
            progress_add(progress, level, record);
        }
    }
}

/* This program's progress is added to the file's, and not the reverse, so that all running copies
 * agree on which rules came first. */
void progress_refresh(Progress *progress, Problems *problems) {
    json_t *saved = save_file_has_changed(&progress->file) ? read_stored(progress, problems) : NULL;
    if (!saved) return;
    Progress ours = *progress;
    progress->root = saved;
    add_all(progress, &ours);
    progress_free(&ours);
}

bool progress_save(Progress *progress, Problems *problems) {
    progress_refresh(progress, problems);
    AtomicFile atomic;
    if (!save_file_begin(&progress->file, &atomic, problems)) return false;
    json_dumpf(progress->root, atomic.file, JSON_INDENT(2));
    fputc('\n', atomic.file);
    return save_file_finish(&progress->file, &atomic, problems);
}
