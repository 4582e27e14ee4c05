/* The `replay` command: finds the files, plays each, and adds up the results. */
#include "app/replay.h"

#include <limits.h>
#include <string.h>
#include <time.h>

#include "app/junit.h"
#include "app/pictures.h"
#include "core/os.h"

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
static bool find_files(App *app, Files *files) {
    int errors = app->problems.errors;
    for (int i = 0; i < app->operand_count; i++) {
        const char *path = app->operands[i];
        int count = files->paths.count;
        if (os_is_folder(path)) os_each_file(path, add_if_replay, files, &app->problems);
        else *LIST_PUSH(&files->arena, &files->paths) = path;
        if (files->paths.count == count)
            fail(&app->problems, place_in(path, 0), "there is no .replay file in this folder");
    }
    return app->problems.errors == errors;
}

static bool check_options(App *app, int file_count) {
    static const char *const FOR_ONE[] = {"trace", "frames", "dump", "against", "watch", NULL};
    Place nowhere = NO_PLACE;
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
                return fail(&app->problems, place_in(files->paths.items[i], 0),
                            "its shots would overwrite those of '%s'; rename one",
                            files->paths.items[k]);
    return true;
}

static Status play_files(App *app, const Files *files, Junit *junit) {
    Status worst = STATUS_OK;
    int passed = 0;
    for (int i = 0; i < files->paths.count; i++) {
        const char *path = files->paths.items[i];
        Words summary;
        clock_t start = clock();
        Status status = replay_run(app, path, &summary);
        if (junit)
            junit_add(junit, path, status, (double)(clock() - start) / CLOCKS_PER_SEC,
                      &app->problems);
        app_report(app);
        printf("%s %s: %s\n", status == STATUS_OK ? "ok" : "FAIL", path, summary.text);
        passed += status == STATUS_OK;
        if (status > worst) worst = status;
    }
    printf("%d passed, %d failed\n", passed, files->paths.count - passed);
    return worst;
}

static Status play_and_report(App *app, const Files *files) {
    const char *path = app_option(app, "junit");
    if (!path) return play_files(app, files, NULL);
    FILE *report = app_create(app, path, files->paths.items[0]);
    if (!report) return STATUS_BAD_INPUT;
    Junit junit = junit_new();
    Status status = play_files(app, files, &junit);
    junit_finish(&junit, report);
    return os_finish(report, path, &app->problems) ? status : STATUS_BAD_INPUT;
}

static Status run(App *app) {
    Files files = {0};
    Status status = STATUS_BAD_INPUT;
    if (find_files(app, &files) && files.paths.count && check_options(app, files.paths.count) &&
        check_shot_names(app, &files))
        status = app_option(app, "watch") ? replay_watch(app, files.paths.items[0])
                                          : play_and_report(app, &files);
    arena_free(&files.arena);
    return status;
}

const Subcommand REPLAY_COMMAND = {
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
};
