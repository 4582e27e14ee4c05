/* The `audit` command. */
#include <stdlib.h>

#include "app/output.h"
#include "config.h"
#include "content/worlds/address.h"
#include "core/os.h"
#include "platform/threads.h"
#include "sim/journey/room_list.h"
#include "solver/audit/cli/auditing.h"
#include "solver/cli/command.h"
#include "solver/cli/solving.h"

enum { MOST_THREADS = 256 };

static const char *const PART_NAMES[] = {"difficulty", "needs", "collectables", NULL};

static bool read_skipped(App *app, unsigned *skipped) {
    const char *name;
    for (int nth = 0; (name = app_nth_option(app, "skip", nth)); nth++) {
        int index = text_index(name, PART_NAMES);
        if (index < 0)
            return fail(&app->problems, NO_LOCATION,
                        "--skip takes difficulty, needs or collectables, not '%s'", name);
        *skipped |= 1U << index;
    }
    return true;
}

static void add_area(void *area, const Level *level) {
    Vec2 size = box_size(level_bounds(level));
    *(double *)area += size.x * size.y;
}

static double area_of_rooms(App *app, const World *world) {
    double area = 0;
    RoomWalk walk = {app->game, app_room_source(app), .visit = add_area, .context = &area};
    if (game_level_leads_on(app->game, world->level))
        room_walk_from(&walk, world->level->address, &app->problems);
    else add_area(&area, world->level);
    room_walk_free(&walk);
    return area;
}

static void show_progress(const char *phase, double done) {
    fprintf(stderr, "\r%.0f%% of the budget: %s\033[K", 100 * lesser(done, 1), phase);
}

static Path replay_folder(App *app) {
    if (app_option(app, "output")) return path_join("", app_option(app, "output"));
    return path_join(app_user_folder(app).text, "audit");
}

/* Returns their paths, which the caller frees; or NULL if any could not be written. */
static Path *write_replays(App *app, const Audit *audit, const World *start) {
    Path folder = audit->findings.count ? replay_folder(app) : (Path){""},
         level = path_stem(address_file(app->operands[0]).text);
    if (!audit->findings.count || !os_make_folder(folder.text, &app->problems)) return NULL;
    Path *paths = memory_zeroed((size_t)audit->findings.count * sizeof *paths);
    for (int i = 0; i < audit->findings.count; i++) {
        const AuditFinding *finding = &audit->findings.items[i];
        paths[i] = path_join(
            folder.text,
            text_format("%.200s-%d-%s.replay", level.text, i + 1, fault_name(finding->kind)).text);
        if (solve_write_replay(app, start, &finding->route, paths[i].text)) continue;
        free(paths);
        return NULL;
    }
    return paths;
}

static Status audit_level(App *app, AuditRequest request) {
    const char *map = app_option(app, "map");
    if (map && !output_allows_picture(app, map, request.world->level)) return STATUS_BAD_INPUT;
    request.area = area_of_rooms(app, request.world);
    if (app->problems.errors) return STATUS_BAD_INPUT;
    app_report(app);
    if (os_is_terminal(stderr)) request.report = show_progress;
    Audit audit = audit_run(request, &app->problems);
    if (request.report) fputs("\r\033[K", stderr);
    if (!app->problems.errors) {
        Path *replays = write_replays(app, &audit, request.world);
        (app_option(app, "json") ? audit_print_json : audit_print_report)(&audit, &request,
                                                                          replays);
        free(replays);
        if (map) audit_draw_map(app, &audit, map);
    }
    Status status = audit_count_faults(&audit) ? STATUS_CHECK_FAILED : STATUS_OK;
    audit_free(&audit);
    return app->problems.errors ? STATUS_BAD_INPUT : status;
}

static Status run(App *app) {
    AuditRequest request = {.source = app_room_source(app),
                            .camera = &app->game_app->theme->camera,
                            .screen = vec(SCREEN_WIDTH, SCREEN_HEIGHT),
                            .threads = lesser_int(threads_core_count(), MOST_THREADS)};
    if (!solve_read_limits(app, &request.budget, &request.megabytes) ||
        !read_skipped(app, &request.skipped) ||
        !app_read_count(app, "threads", 1, MOST_THREADS, &request.threads))
        return STATUS_BAD_INPUT;
    Level *level =
        app_load_level(app, app_find_level(app, app->operands[0], NULL).text, &app->problems);
    if (level)
        request.world = world_new((WorldSetup){app->game, level, &app->tuning.values, .players = 1},
                                  &app->problems);
    Status status = request.world ? audit_level(app, request) : STATUS_BAD_INPUT;
    world_free(request.world);
    level_free(level);
    return status;
}

const CliCommand AUDIT_COMMAND = {
    .name = "audit",
    .operands = "LEVEL|WORLD ",
    .help = "Look for traps and unfair deaths in a level, and rate its difficulty.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {{"json", NULL, "print the report as JSON", 0},
                {"map", "OUT.png", "draw the findings and the deaths on the level", 0},
                {"output", "FOLDER",
                 "for the findings' replays; by default audit/ in the user folder", 'o'},
                {"skip", "PART", "leave out difficulty, needs or collectables; may be repeated", 0},
                {"budget", "TICKS",
                 "simulate about this many at most; by default it goes by the size", 0},
                {"memory", "MB", "stay within this much; by default 1024", 0},
                {"threads", "COUNT", "by default one for each core; the result is the same", 0}},
    .run = run,
};
