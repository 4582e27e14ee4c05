/* The `ldtk-project` command. */
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/ldtk_project/blank_project.h"
#include "cli/ldtk_project/definitions.h"
#include "content/ldtk/ldtk.h"
#include "content/ldtk/outline.h"
#include "core/atomic_file.h"

/* Writes a project that outline_parse has read, with each level's layers back as they were. */
static void print(const json_t *project, const TextSpans *layers, FILE *file) {
    static const char KEY[] = "\"layerInstances\": ";
    char *text = json_dumps(project, JSON_INDENT(1) | JSON_REAL_PRECISION(16)), *rest = text;
    for (char *at; layers->count && (at = strstr(rest, KEY));) {
        at += strlen(KEY);
        fwrite(rest, 1, (size_t)(at - rest), file);
        long index = strtol(at, &rest, 10);
        if (rest > at && index >= 0 && index < layers->count)
            fwrite(layers->items[index].bytes.data, 1, layers->items[index].bytes.size, file);
    }
    fprintf(file, "%s\n", rest);
    free(text);
}

static bool save(const json_t *project, const TextSpans *layers, const char *path,
                 Problems *problems) {
    AtomicFile atomic;
    if (!atomic_file_open(&atomic, path, problems)) return false;
    print(project, layers, atomic.file);
    return atomic_file_commit(&atomic, problems);
}

/* A file that lacks nothing is left byte for byte as LDtk saved it. */
static bool update(App *app, const char *path) {
    Problems *problems = &app->problems;
    Arena arena = {0};
    TextSpans layers = {0};
    Bytes bytes = os_read(&arena, path, NO_LOCATION, problems);
    LdtkProject *sound = bytes.data ? ldtk_open(bytes, path, problems) : NULL;
    json_t *before = sound ? outline_parse(bytes, path, &arena, &layers, problems) : NULL;
    json_t *after = json_deep_copy(before);
    if (after) ldtk_add_definitions(after, app);
    bool fine = after && (json_equal(before, after) || save(after, &layers, path, problems));
    json_decref(before);
    json_decref(after);
    ldtk_close(sound);
    arena_free(&arena);
    return fine;
}

static Status run(App *app) {
    const char *path = app_option(app, "update");
    if (path && !text_ends_with(path, LDTK_ENDING)) {
        fail(&app->problems, location_in(path, 0),
             "--update needs a file whose name ends in " LDTK_ENDING);
        return STATUS_BAD_INPUT;
    }
    if (path && os_stamp(path)) return update(app, path) ? STATUS_OK : STATUS_BAD_INPUT;
    json_t *project = ldtk_new_project(app);
    if (!path) print(project, &(TextSpans){0}, stdout);
    bool fine = !path || save(project, &(TextSpans){0}, path, &app->problems);
    json_decref(project);
    return fine ? STATUS_OK : STATUS_BAD_INPUT;
}

const CliCommand LDTK_PROJECT_COMMAND = {
    .name = "ldtk-project",
    .operands = "",
    .help = "Print a new LDtk project with the game's entities and their fields.",
    .options = {{"update", "FILE", "add what that project lacks to it, or make it if there is none",
                 0}},
    .run = run,
};
