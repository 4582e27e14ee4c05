/* The `play` command. */
#include <string.h>

#include "app/shell.h"
#include "config.h"

#ifdef HAVE_DUNGEON
#include "app/dungeon/dungeon.h"
#endif

static bool open_race(Shell *shell) {
    App *app = shell->app;
    const char *raced = app_option(app, "race"), *recording = shell->session.recording_path;
    if (!raced) return true;
    if (recording && strcmp(os_real_path(raced).text, os_real_path(recording).text) == 0)
        return fail(&app->problems, place_in(raced, 0),
                    "this is the recording to race, and would be overwritten; name another");
    shell->is_race_given = race_open(&shell->race, app, raced, &app->problems);
    app_report(app);
    return shell->is_race_given;
}

#ifdef HAVE_DUNGEON
static bool load_wing(Shell *shell) {
    App *app = shell->app;
    const char *seed = app_option(app, "dungeon");
    WingRequest request;
    if (!seed || app->operand_count)
        return fail(&app->problems, NO_PLACE,
                    "--dungeon SEED takes the place of a level, and --wing needs it");
    return recipe_read_request(&request, seed, app_option(app, "wing"), NULL, NO_PLACE,
                               &app->problems) &&
           dungeon_load_wing(shell, request);
}
#endif

/* For the title it loads none. A recording or a race has no use for menus, so it starts in one. */
static bool load_level(Shell *shell) {
    App *app = shell->app;
#ifdef HAVE_DUNGEON
    if (app_option(app, "dungeon") || app_option(app, "wing")) return load_wing(shell);
#endif
    if (app->operand_count)
        return shell_load_level(shell, app_find_level(app, app->operands[0], NULL).text);
    if (shell->is_race_given) {
        const Chapter *first = shell->race.tape.chapters.items;
        return shell_start_level(
            shell, app_load_again(app, &(Level){.path = first->path, .recipe = first->recipe}));
    }
    return !shell->session.recording_path || shell_load_level(shell, app_first_level(app).text);
}

static bool start_race(Shell *shell) {
    return !shell->is_race_given || race_start_level(&shell->race, shell->session.level) ||
           fail(&shell->app->problems, place_in(shell->race.path.text, 0),
                "it is not a recording of '%s'", shell->session.level->path);
}

static bool begin(Shell *shell) {
    App *app = shell->app;
    shell->session.recording_path = app_option(app, "record");
    if (!tuning_check(&app->tuning, &app->problems) ||
        !app_read_count(app, "players", 1, MAX_SEATS, &shell->players) || !open_race(shell) ||
        !load_level(shell) || !start_race(shell) || !shell_open(shell))
        return false;
    if (!shell->session.level) return true;
    shell_show_level(shell);
    shell_tell(shell);
    shell_draw(shell); /* which loads the level's pictures */
    return !app->problems.errors && session_begin_recording(&shell->session);
}

static Status run(App *app) {
    Shell *shell = shell_new(app);
    bool has_begun = begin(shell);
    if (has_begun) shell_run(shell);
    return shell_free(shell) && has_begun ? STATUS_OK : STATUS_BAD_INPUT;
}

const Subcommand PLAY_COMMAND = {
    .name = "play",
    .operands = "[LEVEL] ",
    .help = "Play in a window.",
    .most_operands = 1,
    .options = {{"record", "FILE", "write a replay of the play", 0},
                {"race", "FILE", "race the ghost of a replay", 0},
#ifdef HAVE_DUNGEON
                {"dungeon", "SEED", "go into the dungeon of that seed, as it was saved", 0},
                {"wing", "DIRECTION", "which of its wings; by default east", 0},
#endif
                {"players", "N", "1 to 4 players on one screen", 0}},
    .run = run,
};
