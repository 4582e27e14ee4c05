/* The `replay` command: finds the files, plays each, and adds up the results. */
#include "cli/replay/replay.h"

#include <limits.h>
#include <string.h>
#include <time.h>

#include "app/output.h"
#include "cli/commands.h"
#include "cli/replay/junit.h"
#include "cli/replay/pictures.h"

typedef struct Files {
    Arena arena;
    LIST(const char *) paths;
} Files;

static void add_if_replay(void *context, const char *path) {
    Files *files = context;
    if (!text_ends_with(path, ".replay")) return;
    const char *kept = arena_text(&files->arena, path);
    *LIST_PUSH(&files->arena, &files->paths) = kept;
}

/* A folder with no replay is a mistake: a check that tests nothing must not pass. */
static void find_files(App *app, Files *files) {
    for (int i = 0; i < app->operand_count; i++) {
        const char *path = app->operands[i];
        int count = files->paths.count;
        if (os_is_folder(path))
            os_each_file_even_hidden(path, ".replay", add_if_replay, files, &app->problems);
        else *LIST_PUSH(&files->arena, &files->paths) = path;
        if (files->paths.count == count)
            fail(&app->problems, location_in(path, 0), "there is no .replay file in this folder");
    }
}

static bool check_options(App *app, int file_count) {
    static const char *const FOR_ONE[] = {"trace", "frames", "dump", "against", "watch", NULL};
    FileLocation nowhere = NO_LOCATION;
    bool watches = app_option(app, "watch");
    for (const GivenOption *each = app->given; each < app->given + app->given_count; each++) {
        bool is_record = text_is(each->name, "record");
        if (file_count > 1 && text_index(each->name, FOR_ONE) >= 0)
            return fail(&app->problems, nowhere, "--%s takes one replay at a time", each->name);
        if (file_count > 1 && text_is(each->name, "shot") && !strstr(each->value, NAME_MARK))
            return fail(&app->problems, nowhere,
                        "with several replays, --shot needs " NAME_MARK " in its file's name");
        if (watches != is_record && !text_is(each->name, "watch"))
            return fail(&app->problems, nowhere, "--%s %s --watch", each->name,
                        watches ? "cannot be used with" : "needs");
    }
    return true;
}

static bool check_shot_names(App *app, const Files *files) {
    for (int i = 0; i < files->paths.count && app_option(app, "shot"); i++)
        for (int k = 0; k < i; k++)
            if (strcmp(path_name(files->paths.items[i]), path_name(files->paths.items[k])) == 0)
                return fail(&app->problems, location_in(files->paths.items[i], 0),
                            "its shots would overwrite those of '%s'; rename one",
                            files->paths.items[k]);
    return true;
}

/* On entry, the app's problems are errors from finding the files. They count as one failed case,
 * since each may have hidden a replay. */
static Status play_files(App *app, const Files *files, Junit *junit) {
    bool has_missed = app->problems.errors > 0;
    Status worst = has_missed ? STATUS_BAD_INPUT : STATUS_OK;
    int passed = 0;
    if (has_missed) junit_add(junit, "finding the replays", worst, 0, &app->problems);
    if (has_missed) app_report(app);
    for (int i = 0; i < files->paths.count; i++) {
        const char *path = files->paths.items[i];
        ShortText summary;
        clock_t start = clock();
        Status status = replay_run(app, path, &summary);
        junit_add(junit, path, status, (double)(clock() - start) / CLOCKS_PER_SEC, &app->problems);
        app_report(app);
        printf("%s %s: %s\n", status == STATUS_OK ? "ok" : "FAIL", path, summary.text);
        passed += status == STATUS_OK;
        if (status > worst) worst = status;
    }
    printf("%d passed, %d failed\n", passed, files->paths.count - passed + has_missed);
    return worst;
}

/* Writes the report if --junit was given, and frees `junit`. */
static bool write_report(App *app, Junit *junit) {
    const char *path = app_option(app, "junit");
    Output output;
    bool is_open = path && output_open(&output, app, OUTPUT_REPORT, path, NULL);
    if (is_open) junit_write(junit, output.atomic.file);
    junit_free(junit);
    return !path || (is_open && output_commit(&output));
}

/* An earlier run's report must not be mistaken for this run's, even if this run crashes. So the old
 * report is first replaced by a report of one error, or is renamed if that cannot be written. */
static bool begin(App *app) {
    const char *path = app_option(app, "junit");
    if (!path || os_is_stream(path)) return true;
    if (!output_is_allowed(app, OUTPUT_REPORT, path, NULL)) return false;
    Problems unfinished = {0};
    fail(&unfinished, NO_LOCATION, "the run stopped before its end; its log says why");
    Junit junit = junit_new();
    junit_add(&junit, "running the replays", STATUS_BAD_INPUT, 0, &unfinished);
    problems_clear(&unfinished);
    if (write_report(app, &junit)) return true;
    Path kept = os_is_file(path) ? os_move_to_backup(path) : (Path){""};
    if (*kept.text)
        warn(&app->problems, location_in(path, 0),
             "the report of an earlier run has been kept as %s", path_name(kept.text));
    return false;
}

static Status play_and_report(App *app, const Files *files) {
    Junit junit = junit_new();
    Status status = play_files(app, files, &junit);
    return write_report(app, &junit) ? status : STATUS_BAD_INPUT;
}

static Status run(App *app) {
    Files files = {0};
    Status status = STATUS_BAD_INPUT;
    find_files(app, &files);
    if (check_options(app, files.paths.count) && check_shot_names(app, &files)) {
        if (!app_option(app, "watch")) status = play_and_report(app, &files);
        else if (!app->problems.errors && files.paths.count)
            status = replay_watch(app, files.paths.items[0]);
    }
    arena_free(&files.arena);
    return status;
}

const CliCommand REPLAY_COMMAND = {
    .name = "replay",
    .operands = "FILE|DIR... ",
    .help = "Play replays with no display, and check their expectations and checkpoints.",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .options = {{"junit", "OUT.xml", "write the results as JUnit XML", 0},
                {"update", NULL, "write each file's checkpoints afresh", 0},
                {"trace", "OUT.csv", "write the players' state at every tick", 0},
                {"shot", "TICK:OUT.png", "draw that tick, or 'end' or 'fail', with the path", 0},
                {"frames", "DIR", "draw every tick", 0},
                {"dump", "OUT", "write every value at every tick", 0},
                {"against", "DUMP", "name the first tick and field that differ from a dump", 0},
                {"watch", NULL, "show it in a window, to step through or take over", 0},
                {"record", "FILE", "with --watch: where to record after taking over", 0}},
    .run = run,
    .begin = begin,
};
