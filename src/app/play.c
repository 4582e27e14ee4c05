/* The `play` command. */
#include <string.h>

#include "app/shell.h"

static bool read_players(Shell *shell) {
    const char *text = app_option(shell->app, "players");
    double count = 1;
    if (text && (!text_to_number(text, &count) || count != floor(clamp(count, 1, MAX_SEATS))))
        return fail(&shell->app->problems, place_in(NULL, 0),
                    "--players must be from 1 to %d, not '%s'", MAX_SEATS, text);
    shell->players = (int)count;
    return true;
}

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

/* "" for the title. A recording or a race has no use for menus, so it starts in a level. */
static Path choose_level(const Shell *shell) {
    const App *app = shell->app;
    if (app->operand_count) return app_find_level(app, app->operands[0], NULL);
    if (shell->is_race_given) return path_join("", shell->race.tape.chapters.items[0].path);
    return shell->session.recording_path ? app_first_level(app) : (Path){""};
}

static bool load_level(Shell *shell, const char *path) {
    if (!shell_load_level(shell, path)) return false;
    return !shell->is_race_given || race_start_level(&shell->race, shell->session.level) ||
           fail(&shell->app->problems, place_in(shell->race.path.text, 0),
                "it is not a recording of '%s'", path);
}

static bool begin(Shell *shell) {
    App *app = shell->app;
    shell->session.recording_path = app_option(app, "record");
    if (!tuning_check(&app->tuning, &app->problems) || !read_players(shell) || !open_race(shell))
        return false;
    Path level = choose_level(shell);
    if ((*level.text && !load_level(shell, level.text)) || !shell_open(shell)) return false;
    if (!*level.text) return true;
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
                {"players", "N", "1 to 4 players on one screen", 0}},
    .run = run,
};
