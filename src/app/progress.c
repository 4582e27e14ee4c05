#include "app/progress.h"

#include "content/json.h"
#include "core/maths.h"

enum { PROGRESS_VERSION = 1 };

static bool unpack(json_t *entry, LevelRecord *record) {
    *record = (LevelRecord){.is_finished = true};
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

Progress progress_load(const char *folder, Problems *problems) {
    Progress progress = {.file = stored_in(folder, PROGRESS_FILE)};
    Problems flaws = {0};
    if (stored_exists(&progress.file))
        progress.root = progress_read(progress.file.path.text, &flaws);
    if (flaws.errors) stored_keep_aside(&progress.file, &flaws, problems);
    if (!progress.root)
        progress.root = json_pack("{si s{}}", "version", PROGRESS_VERSION, "levels");
    return progress;
}

bool progress_save(Progress *progress, Problems *problems) {
    FILE *file = stored_begin(&progress->file, problems);
    if (!file) return false;
    json_dumpf(progress->root, file, JSON_INDENT(2));
    fputc('\n', file);
    return stored_finish(&progress->file, file, problems);
}

void progress_free(Progress *progress) { json_decref(progress->root); }

LevelRecord progress_of(const Progress *progress, const char *level) {
    LevelRecord record;
    return unpack(json_object_get(json_object_get(progress->root, "levels"), level), &record)
               ? record
               : (LevelRecord){0};
}

void progress_add(Progress *progress, const char *level, LevelRecord run) {
    LevelRecord old = progress_of(progress, level);
    bool is_faster = run.seconds > 0 && (old.seconds == 0 || run.seconds < old.seconds);
    json_object_set_new(json_object_get(progress->root, "levels"), level,
                        json_pack("{sf si si}", "seconds", is_faster ? run.seconds : old.seconds,
                                  "coins", greater_int(old.coins, run.coins), "gems",
                                  greater_int(old.gems, run.gems)));
}
