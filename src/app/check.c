/* The `check` command. */
#include <limits.h>
#include <string.h>

#include "app/campaign.h"
#include "app/progress.h"
#include "app/settings.h"
#include "config.h"
#include "content/json.h"
#include "content/tiled.h"
#include "game/game.h"
#include "platform/cues.h"
#include "platform/verify.h"
#include "replay/playback.h"
#include "sim/inspect.h"

#ifdef HAVE_DUNGEON
#include "app/dungeon/dungeon.h"
#endif

typedef enum {
    FILE_OTHER,
    FILE_TILED,
    FILE_SHEET,
    FILE_TUNING,
    FILE_REPLAY,
    FILE_CUES,
    FILE_SETTINGS,
    FILE_PROGRESS,
    FILE_DUNGEON_PLANS,
    FILE_WING,
    FILE_ASK_ITS_CONTENT
} FileKind;

typedef struct Checker {
    App *app;
    int files, errors, warnings;
    int missing_routes; /* of those errors */
} Checker;

static FileKind kind_by_name(const char *path) {
    static const char *const TILED[] = {".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", NULL};
    const char *dot = strrchr(path_name(path), '.');
    if (!dot) return FILE_OTHER;
    if (text_index(dot, TILED) >= 0) return FILE_TILED;
    if (text_is(path_name(path), CUES_FILE)) return FILE_CUES;
    if (text_is(path_name(path), SETTINGS_FILE)) return FILE_SETTINGS;
    if (text_is(path_name(path), PROGRESS_FILE)) return FILE_PROGRESS;
#ifdef HAVE_DUNGEON
    if (text_is(path_name(path), PLANS_FILE)) return FILE_DUNGEON_PLANS;
    if (text_is(dot, SAVE_ENDING)) return FILE_WING;
#endif
    if (text_is(dot, ".ini")) return FILE_TUNING;
    if (text_is(dot, ".replay")) return FILE_REPLAY;
    return text_is(dot, ".json") || text_is(dot, ".xml") ? FILE_ASK_ITS_CONTENT : FILE_OTHER;
}

/* By a word that the kind always has, so that even a broken file goes to the right reader. */
static FileKind kind_by_content(Bytes bytes) {
    const char *text = bytes.data;
    if (strstr(text, "tilewidth") || strstr(text, "\"tilelayer\"") || strstr(text, "<template"))
        return FILE_TILED;
    if (!json_looks_like(bytes)) return strstr(text, REPLAY_MAGIC) ? FILE_REPLAY : FILE_OTHER;
    return strstr(text, "\"frames\"")     ? FILE_SHEET
           : strstr(text, "\"template\"") ? FILE_TILED
                                          : FILE_OTHER;
}

static void check_exists(App *app, const char *folder, const char *name, const char *ending,
                         Place place) {
    Words file = words("%s/%s%s", folder, name, ending);
    if (*name && !os_is_file(path_join(app->assets.text, file.text).text))
        fail(&app->problems, place, "cannot find '%s' in the assets", file.text);
}

static void check_next_levels(App *app, const Level *level) {
    for (int i = 0; i < level->objects.count; i++) {
        const Property *next = game_exit_next(&GAME, level->objects.items[i]);
        if (next && !os_is_file(app_find_level(app, next->value, level->path).text))
            fail(&app->problems, next->place, "cannot find the next level, '%s'", next->value);
    }
}

static void check_tiled(Checker *checker, Bytes bytes, const char *path) {
    App *app = checker->app;
    Level *level = tiled_salvage(bytes, path, NULL, &app->problems);
    if (!level) return;
    const char *marker = NULL; /* of a map that is only a part of a level */
#ifdef HAVE_DUNGEON
    marker = dungeon_marker_of(level);
#endif
    verify_level_pictures(level, &app->problems);
    inspect_names(&GAME, level, marker, &app->problems);
    if (level->is_map) {
        inspect_world(&GAME, level, &app->tuning.values, &app->problems);
        if (!marker) inspect_essentials(&GAME, level, &app->problems);
        check_next_levels(app, level);
        check_exists(app, "music", billing_of(app, level, &app->problems).music.text, ".ogg",
                     place_in(path, 0));
    }
#ifdef HAVE_DUNGEON
    if (level->is_map && marker) checker->missing_routes += dungeon_check_map(app, level);
#endif
    level_free(level);
}

static void check_sheet(App *app, Bytes bytes, const char *path) {
    Sheet *sheet = sheet_parse(bytes, path, &app->problems);
    if (sheet) verify_sheet_picture(sheet, &app->problems);
    sheet_free(sheet);
}

static void check_typed(App *app, FileKind kind, const char *path) {
    FILE *file = os_open(path, NO_PLACE, &app->problems);
    if (!file) return;
    TuningDraft draft = app->tuning;
    memset(draft.origins, 0, sizeof draft.origins); /* so that only this file is blamed */
    if (kind == FILE_REPLAY) {
        playback_check(app_playback_setup(app), file, path, &app->problems);
    } else {
        tuning_read_stream(&draft, file, path, &app->problems);
        tuning_check(&draft, &app->problems);
    }
    fclose(file);
}

static void check_cues(App *app, const char *path) {
    Cues cues = {0};
    cues_read(&cues, path, &app->problems);
    for (int i = 0; i < cues.sections.kind_count; i++)
        check_exists(app, "sounds", cues_at(&cues, i)->sound, ".wav", place_in(path, 0));
}

static void tally(Checker *checker) {
    checker->errors += checker->app->problems.errors;
    checker->warnings += checker->app->problems.warnings;
    app_report(checker->app);
}

/* In a folder, a file of no known kind is passed over. One that was asked for by name is an error.
 */
static void check_file(Checker *checker, const char *path, bool is_named) {
    App *app = checker->app;
    Arena arena = {0};
    FileKind kind = kind_by_name(path);
    if (kind == FILE_OTHER && is_named) kind = FILE_ASK_ITS_CONTENT;
    Bytes bytes = kind == FILE_TILED || kind == FILE_ASK_ITS_CONTENT
                      ? os_read(&arena, path, NO_PLACE, &app->problems)
                      : (Bytes){0};
    if (bytes.data && kind == FILE_ASK_ITS_CONTENT) kind = kind_by_content(bytes);

    if (kind == FILE_TILED && bytes.data) check_tiled(checker, bytes, path);
    if (kind == FILE_SHEET && bytes.data) check_sheet(app, bytes, path);
    if (kind == FILE_TUNING || kind == FILE_REPLAY) check_typed(app, kind, path);
    if (kind == FILE_CUES) check_cues(app, path);
    if (kind == FILE_SETTINGS) settings_read(&(Settings){0}, path, &app->problems);
    if (kind == FILE_PROGRESS) json_decref(progress_read(path, &app->problems));
#ifdef HAVE_DUNGEON
    if (kind == FILE_DUNGEON_PLANS) dungeon_check_plans(app, path);
    if (kind == FILE_WING) dungeon_check_save(app, path);
#endif
    if (kind == FILE_OTHER && is_named)
        fail(&app->problems, place_in(path, 0),
             "this is no Tiled file, Aseprite sheet, tuning (.ini) or replay");
    arena_free(&arena);
    if (kind == FILE_OTHER && !is_named) return;

    bool is_bad = app->problems.errors > 0;
    checker->files++;
    tally(checker);
    printf("%s %s\n", is_bad ? "FAIL" : "ok", path);
}

static void check_found_file(void *checker, const char *path) { check_file(checker, path, false); }

static bool is_covered(const App *app, const char *path) {
    Path real = os_real_path(path);
    for (int i = 0; i < app->operand_count; i++) {
        Path operand = os_real_path(app->operands[i]);
        if (strcmp(real.text, operand.text) == 0 ||
            text_starts_with(real.text, path_join(operand.text, "").text))
            return true;
    }
    return false;
}

static Status run(App *app) {
    Checker checker = {app};
    /* What is wrong with the assets' own tuning would otherwise be said twice. */
    const Problems *early = &app->problems;
    bool is_repeated = true;
    for (int i = 0; i < early->list.count; i++)
        is_repeated &= is_covered(app, early->list.items[i].place.file);
    if (is_repeated) problems_clear(&app->problems);
    tally(&checker);

    for (int i = 0; i < app->operand_count; i++) {
        const char *path = app->operands[i];
        if (os_is_folder(path)) os_each_file(path, check_found_file, &checker, &app->problems);
        else check_file(&checker, path, true);
        tally(&checker);
    }
    printf("files: %d, errors: %d, warnings: %d\n", checker.files, checker.errors,
           checker.warnings);
    if (checker.errors > checker.missing_routes) return STATUS_BAD_INPUT;
    return checker.errors ? STATUS_CHECK_FAILED : STATUS_OK;
}

const Subcommand CHECK_COMMAND = {
    .name = "check",
    .operands = "PATH... ",
    .help = "Report every problem in levels, tilesets, sheets, tuning, replays, saves, or folders.",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .options = {{"quick", NULL, "do not have the solver cross dungeon rooms", 0}},
    .run = run,
    .tolerates_bad_tuning = true,
};
